import { MAX_QUESTIONS } from '../../machines/shared/deck.ts';
import { readerText as text } from './reader-text.ts';
import type { AnswerMode, Place } from './reading.ts';

/** A question as a reader found it. At most one of `problem`, `right`, `mark` and `back` says how it ends. */
export interface Draft {
  place: Place;
  question: string;
  /** In file order. Empty ones stay, so that positions still count. */
  options: string[];
  /** What the file calls each option, where it names them. */
  labels?: string[];
  /** Why it cannot be played. */
  problem?: string;
  /** The options that the format itself says are right. */
  right?: string[];
  /** The answer as written, to be understood once the whole file has been seen. */
  mark?: string;
  /** The back of a flash card, which has no options yet. */
  back?: string;
  /** It holds one option, and its neighbours hold the rest. */
  isOptionRow?: true;
  explanation?: string;
  category?: string;
}

/** What a reader makes of a file. */
export interface Drafts {
  format: string;
  drafts: Draft[];
  category?: string;
  /** The way this layout is known to mark its answers. */
  layout?: AnswerMode;
  /** The only ways the marks can be meant, where the file rules some out. */
  modes?: readonly AnswerMode[];
  warnings?: string[];
}

/** Thrown inside the readers when a whole file cannot be used; its message is for the user. */
export class Refusal extends Error {}

export const LONGEST_TEXT = 5000;

/** Leaves room for numbered empty rows and skipped questions around a full deck. */
const MAX_ENTRIES = 3 * MAX_QUESTIONS;

/** Stops a reader early on a file that cannot come in under the limit. */
export function checkEntryCount(entries: number): void {
  if (entries > MAX_ENTRIES) throw new Refusal(text.tooManyQuestions);
}

export const onLine = (number: number): Place => ({ unit: 'line', number });

export function unusable(place: Place, question: string, problem: string): Draft {
  return { place, question, options: [], problem };
}

/** The options of a format that keeps the right answer apart from the wrong ones. */
export function withWrongOptions(answer: string, wrong: string[]): Pick<Draft, 'options' | 'right'> {
  const goesLast = /\babove\b|^false$/i.test(answer);
  const options = wrong.includes(answer) ? wrong : goesLast ? [...wrong, answer] : [answer, ...wrong];
  return { options, right: answer ? [answer] : [] };
}

export function trueOrFalse(isTrue: boolean): Pick<Draft, 'options' | 'right'> {
  return { options: [text.true, text.false], right: [isTrue ? text.true : text.false] };
}

export function share<T>(items: readonly T[], test: (item: T) => unknown): number {
  return items.length === 0 ? 0 : items.filter(test).length / items.length;
}
