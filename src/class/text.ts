import { catalogue } from '../i18n/catalogue.ts';
import english from './messages/class.en.json' with { type: 'json' };

export const t = catalogue(english);
