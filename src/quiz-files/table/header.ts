import { foreignLetters } from '../answers/alphabets.ts';
import type { Format, Marking } from '../draft.ts';
import { fieldOf, isPointerName, listsOptions, sortFields, slugOf } from '../fields.ts';
import type { Field, Fields } from '../fields.ts';
import { filledCount, type Row } from './rows.ts';
import { isNumber } from './cells.ts';

const ROWS_ABOVE_HEADER = 50;

/** The row of known headings, below any titles and instructions. */
export function findHeader(rows: Row[]): Row | undefined {
  const firstWide = rows.findIndex((row) => filledCount(row) > 1);
  const headers = rows.slice(0, ROWS_ABOVE_HEADER).flatMap((row, index) => {
    const fields = fieldsOf(row.cells);
    return filledCount(row) > 1 && fields.question[0] && !isQuestion(row, fields)
      ? { row, index, fields }
      : [];
  });
  return (
    headers.find(({ fields }) => listsOptions(fields) && fields.answer.length > 0) ??
    headers.find(({ fields }) => fields.option.length > 1 || fields.options.length > 0) ??
    // "question, réponse" halfway down a list of words is a card, not a header.
    headers.find(
      ({ fields, index, row }) => fields.answer[0] && (index === firstWide || filledCount(row) > 2),
    )
  )?.row;
}

/** "Stem" or "Title" may be a question's option, and the "A" or "2" beside it its answer or level. */
function isQuestion({ cells }: Row, { unknown, option, wrong, answer }: Fields<number>): boolean {
  const namesOptions = [...option, ...wrong].filter(({ name }) => !isNumber(name)).length > 1;
  const asksAtLength = unknown.some(({ key }) => /.{20}[?？؟]$/.test(cells[key] ?? ''));
  return !namesOptions && (asksAtLength || (option.length > 0 && answer.length === 0));
}

export function fieldsOf(headings: string[]): Fields<number> {
  const all = headings.map((heading, column) => fieldOf(column, heading));
  const repeats = ({ name }: Field<number>): boolean => all.filter((other) => other.name === name).length > 1;
  for (const field of all) {
    if (field.role && repeats(field)) {
      if (field.role === 'options' || /^(answer|ans)$/.test(field.name)) field.role = 'option';
      else if (field.name === 'correct') field.role = 'flag';
    }
  }
  return sortFields(all);
}

/** What a mark may call each option: a letter in the table's own alphabet, or the option's heading. */
export function labelsFor(headings: string[], marks: string[]): string[] | undefined {
  const names = headings.map((heading) => fieldOf(0, heading).name);
  // A heading of "2" or "Answer 2" does not say that counting starts at 1, but "Answer 2" as a mark names it.
  const areNames = names.every((name) => /\D/.test(name)) && new Set(names).size > 1;
  return foreignLetters(marks, headings)?.map(slugOf) ?? (areNames ? names : undefined);
}

/** How answers are marked, where the template or a heading such as "Answer (1-4)" says so. */
export function markingOf(headings: string[], answer = -1): Marking {
  const heading = headings[answer] ?? '';
  const start = /\b([01])\s?(?:[-–]|to)\s?(?:[2-8]\b|based)/i.exec(heading)?.[1];
  return {
    layout: start === '0' ? 'zero' : start || templateOf(headings) ? 'one' : undefined,
    modes: isPointerName(fieldOf(answer, heading).name) ? ['letter', 'zero', 'one'] : undefined,
  };
}

/** The templates that are known to count answers from 1. */
export function templateOf(cells: string[]): Format | undefined {
  const headings = cells.map(slugOf).join('|');
  const has = (...words: string[]): boolean => words.every((word) => headings.includes(slugOf(word)));
  if (has('question text', 'answer 1', 'time limit', 'correct answer')) return 'blooket';
  if (has('answer 1', 'correct answer') && (has('time limit') || has('max', 'characters'))) return 'kahoot';
  if (has('question text', 'question type', 'option 1', 'correct answer')) return 'quizizz';
  return undefined;
}
