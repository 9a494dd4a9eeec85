import type { Hypothesis } from './hypotheses.ts';
import { isAsking, isLabel, isNumber, isText, MOST, mostly, neverFalls, variety } from './cells.ts';
import type { Sample } from './cells.ts';

const USUAL_OPTIONS = 4;

/** Every reason to ask a person, though one column does pick its answers out of others. */
export function isInDoubt(best: Hypothesis, rest: Hypothesis[], question: Sample, others: Sample[]): boolean {
  const unexplained = others.filter((column) => column !== best.answer && !best.columns.includes(column));
  return (
    // Marks that miss may point to the next column, if that was left out.
    best.fit < (unexplained.some(({ at }) => at - 1 === best.columns.at(-1)?.at) ? 1 : MOST) ||
    rest.some((other) => isRival(best, other)) ||
    mayHoldNonOption(best) ||
    mayAskElsewhere(best, question, unexplained) ||
    (!best.answer.meaning && (mayBeLevels(best, unexplained) || mayBeList(best, question)))
  );
}

/** Other columns fit about as well, and would teach something else. Two ways to read the same ones are asked about later. */
const isRival = (best: Hypothesis, other: Hypothesis): boolean =>
  other.isStrong === best.isStrong &&
  other.fit > best.fit - 0.1 &&
  (other.answer !== best.answer || other.columns[0] !== best.columns[0]) &&
  other.picks.some((pick, row) => pick && best.picks[row] && pick !== best.picks[row]);

/** A topic or a hint may look like the options beside it. It leaves an end of their run that is never the answer. */
function mayHoldNonOption({ columns, picks, isHeaded, separator }: Hypothesis): boolean {
  if (isHeaded || separator) return false;
  const ends = columns.filter((_, at) => at === 0 || at === columns.length - 1);
  const isIdle = ({ cells }: Sample): boolean => cells.every((cell, row) => cell !== picks[row]);
  const repeatsMost = (end: Sample): boolean =>
    end.cells.every(Boolean) &&
    columns.every((other) => other === end || variety(end.cells) < variety(other.cells));
  return ends.some(isIdle) && (columns.length > USUAL_OPTIONS || ends.some(repeatsMost));
}

/** With no heading or question marks to go by, any text before the options may be the question. */
const mayAskElsewhere = (
  { columns: [first] }: Hypothesis,
  question: Sample,
  unexplained: Sample[],
): boolean =>
  !question.meaning &&
  !isAsking(question) &&
  unexplained.some((column) => isText(column) && column.at < (first?.at ?? 0));

/** "Question, right, wrong, wrong, level" looks just like three options and a position. */
function mayBeLevels(
  { answer, columns, isHeaded, isPosition, fit }: Hypothesis,
  unexplained: Sample[],
): boolean {
  if (!isPosition) return false;
  const marks = answer.cells.filter(Boolean);
  if (fit < 1 || (neverFalls(marks) && variety(marks) < marks.length)) return true;
  // The right answer may stand before a series of wrong ones.
  if (isHeaded) return unexplained.some(({ at }) => at + 1 === columns[0]?.at);
  // Levels run from 1 to 3. Such numbers are believed only if they pick every option, and the table holds nothing else.
  const isBare = !answer.heading && unexplained.length === 0 && variety(marks) === columns.length;
  return marks.every((mark) => /^[123]/.test(mark)) && !isBare;
}

/** "cut, cut, cut, couper" and "Ana, 7, 9, 9" have a column that matches another, but ask nothing. */
function mayBeList(
  { answer, columns, isHeaded, separator, isPosition }: Hypothesis,
  question: Sample,
): boolean {
  const isOfWords = mostly(question.cells, (cell) => isLabel(cell) && !cell.includes(' '));
  const hasFewOptions = !isHeaded && !separator && columns.length < 3;
  return isOfWords && (hasFewOptions || (!isPosition && mostly(answer.cells, isNumber)));
}
