import { isRightToLeft } from './language.ts';

const LONGEST_IN_A_SENTENCE = 40;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\u202a-\u202e\ufb1d-\ufdff\ufe70-\ufefc]/;

/** Fences a user's text inside a sentence, so that text of the other direction cannot reorder the words around it. */
export function isolatedWhole(userText: string): string {
  return isRightToLeft() || RIGHT_TO_LEFT.test(userText) ? `\u2068${userText}\u2069` : userText;
}

/** The same for a name or title, cut short so that it cannot crowd those words out. */
export function isolated(name: string): string {
  const letters = [...name];
  const isLong = letters.length > LONGEST_IN_A_SENTENCE;
  return isolatedWhole(isLong ? `${letters.slice(0, LONGEST_IN_A_SENTENCE).join('')}…` : name);
}
