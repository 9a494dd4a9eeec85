import type { Deck, Question } from '../../machines/shared/deck.ts';

/** How a file marks its right answers: by their text, by letter, or by position from 0 or from 1. */
export const ANSWER_MODES = ['text', 'letter', 'zero', 'one'] as const;
export type AnswerMode = (typeof ANSWER_MODES)[number];

/** What a table's column holds. `options` is several in one cell, and `wrong` an option that is not the answer. */
export const COLUMNS = ['question', 'option', 'options', 'answer', 'wrong', 'explanation', 'skip'] as const;
export type Column = (typeof COLUMNS)[number];

/** What a person has said about a file, or about one sheet of it. */
export interface Guidance {
  answers?: AnswerMode;
  columns?: Column[];
  /** Whether the first row is a heading. */
  hasHeading?: boolean;
}

/** All that a person has said about a file. */
export interface FileGuidance extends Guidance {
  /** A label from the Encoding Standard, such as `windows-1251`. */
  encoding?: string;
  /** Each overrides the guidance for the whole file. */
  sheets?: (Guidance & { sheet: string })[];
}

export interface ReadOptions extends FileGuidance {
  /** Names the deck when the file does not. It never decides the format. */
  fileName: string;
}

/** A table's first rows, and what its columns were taken to be. */
export interface TableView {
  /** Only in a workbook with questions on several sheets. */
  sheet?: string;
  rows: string[][];
  columns: Column[];
  hasHeading: boolean;
}

/** One line of a file that is not Unicode, as it reads in one encoding. */
export interface EncodingChoice {
  encoding: string;
  /** In a parent's words, such as "Cyrillic". */
  alphabet: string;
  line: string;
}

/** Where a question is in its file, counted from 1. */
export interface Place {
  unit: 'line' | 'row' | 'question';
  number: number;
  /** Only in a workbook with questions on several sheets. */
  sheet?: string;
}

export interface Skipped {
  place: Place;
  /** The place in words, such as "Line 15". */
  where: string;
  /** Its question, cut short if it is long. */
  text: string;
  reason: string;
  /** All that was read of it, to be mended. */
  found: Omit<Question, 'answer'> & { answer?: string };
}

/** One way to read an ambiguous file. Every choice's sample is the same question, with another answer. */
export interface ReadingChoice {
  answers: AnswerMode;
  label: string;
  sample: Question;
}

export type Reading = (
  | { kind: 'deck'; deck: Deck; format: string; skipped: Skipped[]; warnings: string[]; tables?: TableView[] }
  | { kind: 'ambiguous'; message: string; choices: ReadingChoice[]; sheet?: string }
  | { kind: 'columns'; message: string; table: TableView }
  | { kind: 'refused'; message: string; skipped: Skipped[]; example?: string; tables?: TableView[] }
) & {
  /** Only for text that is not Unicode. The first is the one that it was read in. */
  encodings?: EncodingChoice[];
};

export function refused(message: string, skipped: Skipped[] = [], tables?: TableView[]): Reading {
  return { kind: 'refused', message, skipped, ...(tables && { tables }) };
}
