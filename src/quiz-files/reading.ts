import type { Deck, Question } from '../../machines/shared/deck.ts';

/** How a file marks its right answers: by their text, by letter, or by position from 0 or from 1. */
export const ANSWER_MODES = ['text', 'letter', 'zero', 'one'] as const;
export type AnswerMode = (typeof ANSWER_MODES)[number];

export interface ReadOptions {
  /** Names the deck when the file does not. It never decides the format. */
  fileName: string;
  answers?: AnswerMode;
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
  text: string;
  reason: string;
}

/** One way to read an ambiguous file. Every choice's sample is the same question, with another answer. */
export interface Choice {
  answers: AnswerMode;
  label: string;
  sample: Question;
}

export type Reading =
  | { kind: 'deck'; deck: Deck; format: string; skipped: Skipped[]; warnings: string[] }
  | { kind: 'ambiguous'; message: string; choices: Choice[] }
  | { kind: 'refused'; message: string; skipped: Skipped[] };
