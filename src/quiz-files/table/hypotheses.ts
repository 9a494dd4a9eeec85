import { optionFor, withoutLetters, type Marked } from '../answers/marks.ts';
import { share } from '../lists.ts';
import { ANSWER_MODES } from '../reading.ts';
import { labelsFor } from './header.ts';
import type { OptionSet } from './option-sets.ts';
import { splitCell } from './packed-options.ts';
import { MOST, type Sample } from './cells.ts';

/** A fit that proves nothing, but is too good to pass over. */
const SUGGESTIVE = 0.4;

/** How well one column picks its answers out of a set of options, when its marks are read one way. */
export interface Hypothesis extends OptionSet {
  answer: Sample;
  isPosition: boolean;
  /** The option picked in each row. */
  picks: (string | undefined)[];
  /** The share of the marked rows in which one is. */
  fit: number;
  /** It fits well with letters or words. Small numbers may as well be levels or points. */
  isStrong: boolean;
}

/** Tries each of these columns as the answer to each of its sets of options. The strongest come first. */
export function hypothesesFor(answers: Sample[], setsFor: (answer: Sample) => OptionSet[]): Hypothesis[] {
  return answers
    .flatMap((answer) => setsFor(answer).flatMap((optionSet) => weigh(answer, optionSet)))
    .filter(({ fit }) => fit >= SUGGESTIVE)
    .sort(
      (a, b) =>
        Number(b.isStrong) - Number(a.isStrong) || b.fit - a.fit || b.columns.length - a.columns.length,
    );
}

function weigh(answer: Sample, optionSet: OptionSet): Hypothesis[] {
  const { columns, separator } = optionSet;
  if (columns.includes(answer)) return [];
  const headings = columns.map(({ heading }) => heading);
  const labels = labelsFor(headings, answer.cells);
  const rows = answer.cells.map((mark, row) => {
    const offered = columns.map(({ cells }) => cells[row] ?? '');
    const options = separator ? splitCell(offered.join(), separator) : offered;
    const isChoice = options.filter(Boolean).length > 1;
    return withoutLetters<Marked>({ mark, labels, options: isChoice ? options : [] });
  });
  const marks = answer.cells.filter(Boolean);
  const areSmall = share(marks, (mark) => /^\p{Nd}(?:[.,]0)?$/u.test(mark)) > 0.5;
  return ANSWER_MODES.map((mode) => {
    const picks = rows.map((row) => (row.mark ? optionFor(row, mode) : row.right?.[0]));
    const fit = picks.filter(Boolean).length / Math.max(marks.length, rows.length / 2);
    const isPosition = mode === 'zero' || mode === 'one';
    return { ...optionSet, answer, isPosition, picks, fit, isStrong: fit >= MOST && !areSmall };
  });
}
