import { catalogue } from '../../../i18n/catalogue.ts';
import english from './messages/scores.en.json' with { type: 'json' };

/** The words of the scores file, which load with its code. */
export const t = catalogue(english);
