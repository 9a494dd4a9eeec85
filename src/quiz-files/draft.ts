import { MAX_QUESTIONS, type Picture, type Question } from '../../machines/shared/deck.ts';
import type { AnswerMode, Place, TableView } from './reading.ts';
import { t } from './text.ts';
import { UnusableFileError } from './unusable-file.ts';

/** A question as a reader found it. At most one of `problem`, `right`, `mark` and `back` says how it ends. */
export interface Draft extends Pick<Question, 'id' | 'level' | 'picture' | 'keepOrder'> {
  place: Place;
  question: string;
  /** In file order. Empty ones stay, so that positions still count. */
  options: string[];
  /** By the position of their options. An option that has a picture needs no text, and a description may be empty. */
  optionPictures?: (Picture | undefined)[];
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

type FormatIn<Id> = Id extends `format.${infer Name}` ? Name : never;
/** Those that the catalogue names, such as `format.gift`. */
export type Format = FormatIn<Parameters<typeof t>[0]>;

export interface Marking {
  /** The way this layout is known to mark its answers. */
  layout?: AnswerMode;
  /** The only ways the marks can be meant, where the file rules some out. */
  modes?: readonly AnswerMode[];
}

/** What a reader makes of a file. */
export interface ParsedFile extends Marking {
  format: Format;
  drafts: Draft[];
  category?: string;
  language?: string;
  /** `data:` addresses, by the names that the drafts' pictures give. */
  images?: Map<string, string>;
  tables?: TableView[];
  /** Each sheet's own, by the name that its drafts' places give. */
  markings?: Map<string | undefined, Marking>;
  /** Nothing can be read until a person says what this table's columns hold. */
  doubt?: { message: string; table: TableView };
  warnings?: string[];
}

/** Leaves room for numbered empty rows and skipped questions around a full deck. */
const MAX_ENTRIES = 3 * MAX_QUESTIONS;

/** Stops a reader early on a file that cannot come in under the limit. */
export function checkEntryCount(entries: number): void {
  if (entries > MAX_ENTRIES) throw new UnusableFileError(t('file.tooManyQuestions', { most: MAX_QUESTIONS }));
}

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
  return { options: [t('true'), t('false')], right: [t(isTrue ? 'true' : 'false')] };
}
