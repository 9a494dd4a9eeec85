import { catalogue } from '../i18n/catalogue.ts';
import english from './messages/native.en.json' with { type: 'json' };

/** Apart from the readers' words, so that checking a deck does not load those. */
export const t = catalogue(english);
