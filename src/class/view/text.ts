import { catalogue } from '../../i18n/catalogue.ts';
import english from './messages/class-view.en.json' with { type: 'json' };

export const t = catalogue(english);
