import { catalogue } from '../i18n/catalogue.ts';
import english from './messages/record.en.json' with { type: 'json' };

/** The words of a game's record, which every game loads. The rest are in screen/. */
export const t = catalogue(english);
