import { fitsSomehow } from '../answers/marks.ts';
import { isNo, isYes, listsOptions } from '../fields.ts';
import type { Field, Fields } from '../fields.ts';
import { share } from '../lists.ts';
import type { Row } from './split.ts';

// Headings do not always tell the whole story. These look at the cells below them.

type Column = Field<number>;

export const cellOf = (row: Row, column?: Column): string => (column && row.cells[column.key]) ?? '';

/** A "Question" column may only number the questions that another column asks. */
export function withQuestionsFirst(fields: Fields<number>, rows: Row[]): Fields<number> {
  const asks = fields.question.find(
    (column) => share(rows, (row) => /^q?\d+\.?$/i.test(cellOf(row, column))) < 0.5,
  );
  return asks ? { ...fields, question: [asks] } : fields;
}

/** The two columns of a table that gives each option a row: its text, and whether it is right. */
export function optionPerRow(
  fields: Fields<number>,
  rows: Row[],
): { option: Column; flag: Column } | undefined {
  if (fields.option.length + fields.wrong.length > 0) return undefined;
  const columns = [...fields.flag, ...fields.answer, ...fields.options];
  const isFlag = (column: Column): boolean => {
    const [yes, no] = [
      share(rows, (row) => isYes(cellOf(row, column))),
      share(rows, (row) => isNo(cellOf(row, column))),
    ];
    return yes > 0 && no > 0 && yes + no > 0.9;
  };
  const [flag, option] = [columns.find(isFlag), columns.find((column) => !isFlag(column))];
  const questions = new Set(rows.map((row) => cellOf(row, fields.question[0])).filter(Boolean));
  return flag && option && 2 * questions.size <= rows.length ? { option, flag } : undefined;
}

/** Finds options under a heading merged across them, or under headings of the author's own. */
export function withUnnamedOptions(fields: Fields<number>, headings: Row, rows: Row[]): Fields<number> {
  const spread = (first: Column): Column[] => {
    const columns = [first];
    const continues = (key: number): boolean =>
      !headings.cells[key] && share(rows, ({ cells }) => cells[key]) > 0.5;
    for (let key = first.key + 1; continues(key); key++) columns.push({ ...first, key, name: '' });
    return columns;
  };
  const { options, wrong, unknown, answer } = fields;
  if (wrong[0] && wrong.length === 1) return { ...fields, wrong: spread(wrong[0]) };
  const merged = options[0] ? spread(options[0]) : [];
  if (merged.length > 1) return { ...fields, options: [], option: merged };
  if (listsOptions(fields) || unknown.length < 2) return fields;

  const holdsAnswer = (row: Row): boolean =>
    fitsSomehow({ options: unknown.map((column) => cellOf(row, column)), mark: cellOf(row, answer[0]) });
  return share(rows, holdsAnswer) > 0.75 ? { ...fields, option: unknown } : fields;
}
