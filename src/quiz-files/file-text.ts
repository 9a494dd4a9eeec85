import { catalogue } from '../i18n/catalogue.ts';
import english from './messages/file.en.json' with { type: 'json' };

/** What can be said of a file before any reader has seen it, and without loading one. */
export const t = catalogue(english);
