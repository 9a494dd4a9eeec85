import { checkEntryCount, type ParsedFile } from '../draft.ts';
import { share } from '../lists.ts';
import type { Column, FileGuidance } from '../reading.ts';
import { t } from '../text.ts';
import { readTable } from './read-table.ts';
import type { Row, Sheet } from './rows.ts';
import { asks, isId, isLetter, MOST, mostly } from './cells.ts';
import { SEPARATORS, splitRows } from './split.ts';
import { survey, type Survey } from './survey.ts';

/** Joins the sheets that hold questions into one deck. Each is decided alone. */
export function readSheets(all: Sheet[], options: FileGuidance = {}): ParsedFile {
  const sheets = all
    .filter(({ rows }) => rows.length > 0)
    .map(({ name, rows }) => {
      const own = options.sheets?.find(({ sheet }) => sheet === name);
      const said = {
        columns: own?.columns ?? options.columns,
        hasHeading: own?.hasHeading ?? options.hasHeading,
      };
      const table = survey(unpacked(rows), 'row', said);
      return { name, said, table, isQuiz: holdsQuiz(table) || own?.columns !== undefined };
    });
  // Notes, scores and instructions are passed over, unless there is nothing better.
  const chosen =
    [
      sheets.filter(({ isQuiz }) => isQuiz),
      sheets.filter(({ table }) => table.evidence),
      sheets.filter(({ table }) => table.columns.length > 1).slice(0, 1),
    ].find(({ length }) => length > 0) ?? [];
  // A person leaves a sheet out by skipping all of its columns.
  const wanted = chosen.filter(
    ({ said }) => chosen.length === 1 || !said.columns?.every((column) => column === 'skip'),
  );
  const sheetOf = (name: string): string | undefined => (chosen.length > 1 ? name : undefined);
  const parts = wanted.map(({ name, said, table }) => readTable(table, 'row', said, sheetOf(name)));
  const drafts = parts.flatMap((part) => part.drafts);
  checkEntryCount(drafts.length);
  const leftOut = sheets.filter((sheet) => !wanted.includes(sheet));
  return {
    format: 'table',
    ...parts[0],
    drafts,
    doubt: parts.find(({ doubt }) => doubt)?.doubt,
    tables: parts.flatMap(({ tables = [] }) => tables),
    markings: new Map(wanted.map(({ name }, at) => [sheetOf(name), parts[at] ?? {}])),
    warnings: [
      ...new Set(parts.flatMap(({ warnings = [] }) => warnings)),
      ...leftOut.map(({ name }) => t('warning.sheetLeftOut', { sheet: name })),
    ],
  };
}

/** CSV that is opened with the wrong separator lands whole in the first column. */
function unpacked(rows: Row[]): Row[] {
  const separator = SEPARATORS.find(
    (each) => share(rows, ({ cells }) => cells.length === 1 && cells[0]?.includes(each)) >= MOST,
  );
  if (!separator) return rows;
  return rows.map((row) => ({
    ...row,
    cells: splitRows(row.cells.join(separator), separator)[0]?.cells ?? [],
  }));
}

function holdsQuiz({ rows, columns, evidence }: Survey): boolean {
  const below = (column: Column): string[] =>
    rows.slice(1).map(({ cells }) => cells[columns.indexOf(column)] ?? '');
  const hasOptions = columns.some((column) => /option|wrong/.test(column));
  const isAnswerKey = !hasOptions && (mostly(below('question'), isId) || mostly(below('answer'), isLetter));
  return (
    !isAnswerKey &&
    columns.length > 1 &&
    (share(below('question'), asks) > 0.5 || evidence === 'headings' || evidence === 'contents')
  );
}
