import { foreignLabels } from '../answers/alphabets.ts';
import { optionFor } from '../answers/marks.ts';
import { fieldOf } from '../fields.ts';
import { share } from '../lists.ts';
import { ANSWER_MODES } from '../reading.ts';
import type { AnswerMode } from '../reading.ts';
import { separatorWithin, splitCell } from './split.ts';

/** Columns that may hold the options: one each, or all of them packed into the cells of one. */
export interface Offer {
  columns: number[];
  isPacked?: boolean;
  /** Their headings count up, as in "Svar 1, Svar 2". */
  isSeries?: boolean;
}

/** How well one column picks its answers out of others, when its marks are read one way. */
export interface Proof extends Offer {
  answer: number;
  mode: AnswerMode;
  /** The option picked in each row. */
  picks: (string | undefined)[];
  /** The share of the marked rows in which one is. */
  fit: number;
  /** Small numbers may as well be levels or points, as letters and words could not be. */
  isWeak: boolean;
  /** Its first or last option is never right, so it may be no option at all. */
  hasIdleEnd: boolean;
}

/** What a mark may call each option: a letter in the table's own alphabet, or the option's heading. */
export function labelsFor(headings: string[], marks: string[]): string[] | undefined {
  const names = headings.map((heading) => fieldOf(0, heading).name);
  // A heading of "2" or "Answer 2" does not say that counting starts at 1, but "Answer 2" as a mark names it.
  const areNames =
    names.every((name) => /\D/.test(name)) && new Set(names).size === names.length && names.length > 1;
  const foreign = share(marks, (mark) => mark.length < 4) > 0.5 && foreignLabels([...marks, ...headings]);
  return foreign ? foreign.map((letter) => fieldOf(0, letter).name) : areNames ? names : undefined;
}

/** `cells` holds the table column by column. */
export function proofsOf(cells: string[][], headings: string[], answer: number, offer: Offer): Proof[] {
  const [marks = [], offered] = [cells[answer], offer.columns.map((column) => cells[column] ?? [])];
  const separator = offer.isPacked && separatorWithin(offered[0] ?? []);
  const labels = labelsFor(
    offer.columns.map((column) => headings[column] ?? ''),
    marks,
  );
  const rows = marks.flatMap((mark, at) => {
    const options = offered.flatMap(({ [at]: cell = '' }) => (separator ? splitCell(cell, separator) : cell));
    return { mark, labels, options: options.filter(Boolean).length > 1 ? options : [] };
  });
  const isWeak = share(marks.filter(Boolean), (mark) => /^\p{Nd}(?:[.,]0)?$/u.test(mark)) > 0.5;
  return ANSWER_MODES.map((mode) => {
    const picks = rows.map((row) => (row.mark ? optionFor(row, mode) : undefined));
    const fit = share(
      picks.filter((_, at) => marks[at]),
      Boolean,
    );
    const isIdle = (end: number): boolean =>
      !picks.some((pick, at) => pick && pick === offered.at(end)?.[at]);
    return { ...offer, answer, mode, picks, fit, isWeak, hasIdleEnd: isIdle(0) || isIdle(-1) };
  });
}
