import { range } from '../../../machines/shared/list.ts';
import { foreignLetters } from '../answers/alphabets.ts';
import { optionFor, withoutLetters } from '../answers/marks.ts';
import type { Marked } from '../answers/marks.ts';
import { fieldOf, squash } from '../fields.ts';
import { median, share } from '../lists.ts';
import { ANSWER_MODES } from '../reading.ts';
import {
  areAlike,
  asks,
  isLabel,
  isNumber,
  lengthOf,
  MOST,
  mostly,
  neverFalls,
  repeats,
  runsOf,
  seriesIn,
} from './shapes.ts';
import { separatorWithin, splitCell } from './split.ts';

/** With fewer rows than this, columns may look unlike by chance. */
const TELLING_ROWS = 6;

/** Some of a table's rows, column by column. */
export interface Sample {
  /** Empty if it has none. */
  headings: string[];
  column: (at?: number) => string[];
}

/** Columns that may hold the options: one each, or all of them packed into the cells of one. */
export interface Offer {
  columns: number[];
  isPacked?: boolean;
  /** Their headings are known, or count up as in "Svar 1, Svar 2". */
  isNamed?: boolean;
  /** They are neighbours, but do not look alike. */
  isMixed?: boolean;
}

/** How well one column picks its answers out of an offer, when its marks are read one way. */
export interface Proof extends Offer {
  answer: number;
  isText: boolean;
  /** The option picked in each row. */
  picks: (string | undefined)[];
  /** The share of the marked rows in which one is. */
  fit: number;
  /** It fits well with letters or words. Small numbers may as well be levels or points. */
  isStrong: boolean;
}

/** The likelier come first: a series of headings, neighbours that look alike, any neighbours, one column of lists. */
export function offersAmong({ column, headings }: Sample, free: number[], answer = -1): Offer[] {
  const others = free.filter((at) => at !== answer);
  const series = seriesIn(headings).filter((run) => run.some((at) => others.includes(at)));
  const alike = runsOf(others, (before, at) => areAlike(column(before), column(at)));
  const runs = [
    ...alike.map((columns) => ({ columns })),
    ...runsOf(others, () => true).map((columns) => ({ columns, isMixed: true })),
  ];
  const packed = others.filter((at) => {
    const separator = separatorWithin(column(at));
    const sizes = column(at).map((cell) => splitCell(cell, separator).length);
    const usual = median(sizes);
    return usual > 1 && share(sizes, (size) => size === usual) >= 0.5;
  });
  return [
    ...(series.length > 0 ? series.map((columns) => ({ columns, isNamed: true })) : runs),
    ...packed.slice(0, 3).map((at) => ({ columns: [at], isPacked: true })),
  ];
}

/** What a mark may call each option: a letter in the table's own alphabet, or the option's heading. */
export function labelsFor(headings: string[], marks: string[]): string[] | undefined {
  const names = headings.map((heading) => fieldOf(0, heading).name);
  // A heading of "2" or "Answer 2" does not say that counting starts at 1, but "Answer 2" as a mark names it.
  const areNames = names.every((name) => /\D/.test(name)) && new Set(names).size > 1;
  return foreignLetters(marks, headings)?.map(squash) ?? (areNames ? names : undefined);
}

export function proofsOf({ column, headings }: Sample, answer: number, offer: Offer): Proof[] {
  const [marks, offered] = [column(answer), offer.columns.map(column)];
  const separator = offer.isPacked && separatorWithin(offered.flat());
  const labels = labelsFor(
    offer.columns.map((at) => headings[at] ?? ''),
    marks,
  );
  const rows = marks.map((mark, row) => {
    const options = offered.flatMap((cells) =>
      separator ? splitCell(cells[row] ?? '', separator) : (cells[row] ?? ''),
    );
    return withoutLetters<Marked>({
      mark,
      labels,
      options: options.filter(Boolean).length > 1 ? options : [],
    });
  });
  const areSmall = share(marks.filter(Boolean), (mark) => /^\p{Nd}(?:[.,]0)?$/u.test(mark)) > 0.5;
  return ANSWER_MODES.map((mode) => {
    const picks = rows.map((row) => (row.mark ? optionFor(row, mode) : row.right?.[0]));
    const fit = picks.filter(Boolean).length / Math.max(marks.filter(Boolean).length, marks.length / 2);
    return { ...offer, answer, isText: mode === 'text', picks, fit, isStrong: fit >= MOST && !areSmall };
  });
}

export const strongestFirst = (a: Proof, b: Proof): number =>
  Number(b.isStrong) - Number(a.isStrong) || b.fit - a.fit || Number(b.isText) - Number(a.isText);

/** The best proof stands if it is good, and neither other columns nor another kind of table explain it as well. */
export function settles([best, ...others]: Proof[], sample: Sample, question: number): boolean {
  if (!best || best.fit < MOST) return false;
  const isRival = (other: Proof): boolean =>
    other.isStrong === best.isStrong &&
    other.fit > best.fit - 0.1 &&
    (!other.isMixed || best.picks.length < TELLING_ROWS) &&
    // Two ways to read the same columns are a question for later.
    String([other.answer, other.columns]) !== String([best.answer, best.columns]) &&
    other.picks.some((pick, row) => pick && best.picks[row] && pick !== best.picks[row]);
  return !others.some(isRival) && !mayMislead(best, sample, question);
}

function mayMislead(proof: Proof, { column, headings }: Sample, question: number): boolean {
  const { answer, columns, picks, isNamed } = proof;
  const [marks, before] = [column(answer), (columns[0] ?? 0) - 1];
  const isKnown = (at: number): boolean => fieldOf(0, headings[at] ?? '').role !== undefined;
  const isBareNumber = !proof.isStrong && !isKnown(answer);
  const isOfWords = mostly(column(question), (cell) => isLabel(cell) && !cell.includes(' '));
  const isIdle = (at?: number): boolean => column(at).every((cell, row) => cell !== picks[row]);

  // A few positions may be in order by chance.
  const isSorted =
    neverFalls(marks) && (marks.length > (isNamed ? 3 : 4) || repeats(marks)) && marks.join() !== '1,2,3,4';
  // "Right, Wrong 1, Wrong 2, Level", in a language that is not known.
  const mayBeRightFirst = isNamed
    ? before > question && before !== answer
    : headings.length > 0 && marks.every((mark) => /^[123]/.test(mark));
  const mayBeLevel = isBareNumber && (isSorted || mayBeRightFirst);
  const mayBeScores = isOfWords && proof.isText && !isKnown(answer) && mostly(marks, isNumber);
  const mayBeWordList = isOfWords && !isNamed && !proof.isPacked && (columns.length < 3 || isBareNumber);
  const mayHoldHint = !isNamed && columns.length > 4 && (isIdle(columns[0]) || isIdle(columns.at(-1)));
  const mayAskToo = (at: number): boolean =>
    at !== question &&
    at !== answer &&
    !repeats(column(at)) &&
    2 * lengthOf(column(at)) > lengthOf(column(question)) + 8;
  const mayAskElsewhere =
    share(column(question), asks) <= 0.5 && !isKnown(question) && range(before + 1).some(mayAskToo);
  return (
    mayBeLevel || mayBeScores || mayBeWordList || mayHoldHint || mayAskElsewhere || columns.includes(question)
  );
}
