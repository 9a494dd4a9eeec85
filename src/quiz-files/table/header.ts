import type { Format } from '../draft.ts';
import { fieldOf, listsOptions, sortFields, squash } from '../fields.ts';
import type { Field, Fields } from '../fields.ts';
import type { AnswerMode } from '../reading.ts';
import type { Row } from './split.ts';

const ROWS_ABOVE_HEADER = 50;

export interface Header {
  row: Row;
  /** Its index among the rows. */
  index: number;
  fields: Fields<number>;
  /** Set for the templates that are known to count answers from 1. */
  template?: Format;
  /** How answers are marked, where the template or a heading such as "Answer (1-4)" says so. */
  layout?: AnswerMode;
}

/** The row of headings, below any titles and instructions. */
export function findHeader(rows: Row[]): Header | undefined {
  const filled = (row: Row): number => row.cells.filter(Boolean).length;
  const firstWide = rows.findIndex((row) => filled(row) > 1);
  const headers = rows.slice(0, ROWS_ABOVE_HEADER).flatMap((row, index) => {
    const header = filled(row) > 1 ? toHeader(row, index) : undefined;
    return header?.fields.question[0] ? header : [];
  });
  return (
    headers.find(({ fields }) => listsOptions(fields) && fields.answer.length > 0) ??
    headers.find(({ fields }) => fields.option.length > 1 || fields.options.length > 0) ??
    // "question, réponse" halfway down a list of words is a card, not a header.
    headers.find(({ fields, index, row }) => fields.answer[0] && (index === firstWide || filled(row) > 2))
  );
}

function toHeader(row: Row, index: number): Header {
  const all = row.cells.map((heading, column) => fieldOf(column, heading));
  const repeats = ({ name }: Field<number>): boolean => all.filter((other) => other.name === name).length > 1;
  for (const field of all) {
    if (field.role && repeats(field)) {
      if (field.role === 'options' || /^(answer|ans)$/.test(field.name)) field.role = 'option';
      else if (field.name === 'correct') field.role = 'flag';
    }
  }
  const [fields, template] = [sortFields(all), templateOf(row)];
  const start = /\b([01])\s?(?:[-–]|to)\s?(?:[2-8]\b|based)/i.exec(
    row.cells[fields.answer[0]?.key ?? -1] ?? '',
  )?.[1];
  return {
    row,
    index,
    fields,
    template,
    layout: start === '0' ? 'zero' : start || template ? 'one' : undefined,
  };
}

function templateOf({ cells }: Row): Format | undefined {
  const headings = cells.map(squash).join('|');
  const has = (...words: string[]): boolean => words.every((word) => headings.includes(squash(word)));
  if (has('question text', 'answer 1', 'time limit', 'correct answer')) return 'blooket';
  if (has('answer 1', 'correct answer') && (has('time limit') || has('max', 'characters'))) return 'kahoot';
  if (has('question text', 'question type', 'option 1', 'correct answer')) return 'quizizz';
  return undefined;
}
