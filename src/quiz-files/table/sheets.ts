import { clip } from '../clip.ts';
import { checkEntryCount } from '../draft.ts';
import type { Drafts } from '../draft.ts';
import { share } from '../lists.ts';
import { placeName } from '../places.ts';
import type { Column, Guidance, Place, ReadOptions, TableView } from '../reading.ts';
import { t } from '../table-text.ts';
import { isId, isLabel, isLetter, MOST, mostly } from './shapes.ts';
import { SEPARATORS, splitRows } from './split.ts';
import type { Row, Sheet } from './split.ts';
import { survey } from './survey.ts';
import type { Survey } from './survey.ts';
import { readRows } from './table.ts';

const ROWS_SHOWN = 6;
const CHARACTERS_SHOWN = 120;

/** Joins the sheets that hold questions into one deck. Each is decided alone. */
export function readSheets(all: Sheet[], options: Omit<ReadOptions, 'fileName'> = {}): Drafts {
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
  if (rows.some(({ cells }) => cells.length > 1)) return rows;
  const splits = SEPARATORS.map((separator) =>
    rows.map((row) => ({ ...row, cells: splitRows(row.cells.join(), separator)[0]?.cells ?? [] })),
  );
  return (
    splits.find(
      (split) =>
        share(split, ({ cells: { length } }) => length > 1 && length === split.at(-1)?.cells.length) >= MOST,
    ) ?? rows
  );
}

function holdsQuiz({ rows, columns, evidence, asks }: Survey): boolean {
  const below = (column: Column): string[] =>
    rows.slice(1).map(({ cells }) => cells[columns.indexOf(column)] ?? '');
  const hasOptions = columns.some((column) => /option|wrong/.test(column));
  const isAnswerKey = !hasOptions && (mostly(below('question'), isId) || mostly(below('answer'), isLetter));
  return !isAnswerKey && columns.length > 1 && (asks || evidence === 'headings' || evidence === 'contents');
}

/** Reads one table by what a person has said or else by what it shows, and asks where neither settles it. */
export function readTable(table: Survey, unit: 'line' | 'row', said: Guidance, sheet?: string): Drafts {
  const { rows, hasHeading, evidence } = table;
  const viewOf = (columns: Column[]): TableView => ({
    ...(sheet !== undefined && { sheet }),
    rows: rows
      .slice(0, ROWS_SHOWN)
      .map(({ cells }) => columns.map((_, at) => clip(cells[at] ?? '', CHARACTERS_SHOWN))),
    columns,
    hasHeading,
  });
  const ask = (message: string): Drafts => ({
    format: 'table',
    drafts: [],
    doubt: { message, table: viewOf(table.columns) },
  });
  const problem = said.columns
    ? problemWith(said.columns, table)
    : evidence
      ? undefined
      : whyUnsettled(table);
  if (problem) return ask(problem);

  const columns = said.columns ?? table.columns;
  const placeOf = ({ number }: Row): Place => ({ unit, number, ...(sheet !== undefined && { sheet }) });
  const [top = { number: 1, cells: [] }, ...body] = rows;
  const found = readRows(hasHeading ? body : rows, columns, hasHeading ? top.cells : [], placeOf);
  if (!columns.includes('answer') && found.drafts[0] && !found.drafts.some(({ right }) => right?.length))
    return ask(t('ask.noAnswer'));

  const warnings = found.warnings ?? [];
  const [question, answer] = [columns.indexOf('question') + 1, columns.indexOf('answer') + 1];
  if (!said.columns && evidence === 'contents' && answer > 0)
    warnings.push(t('warning.guessedColumns', { question, answer }));
  // Where marks point to options, a heading gives itself away. Among cards it may look like any other.
  if (!table.isHeadingSure && !found.drafts.some(({ mark }) => mark)) {
    const [place, cells] = [placeName(placeOf(top)), clip(top.cells.filter(Boolean).join(' · '))];
    if (hasHeading) warnings.push(t('warning.takenAsHeading', { place, cells }));
    else if (top.cells.every(isLabel)) warnings.push(t('warning.mayBeHeading', { place, cells }));
  }
  return { ...found, warnings, tables: [viewOf(columns)] };
}

function whyUnsettled({ columns, hasHeading }: Survey): string {
  return t(
    !columns.includes('answer') ? 'ask.noAnswer' : hasHeading ? 'ask.unknownHeadings' : 'ask.noHeadings',
  );
}

function problemWith(columns: Column[], { rows, columns: { length: count } }: Survey): string | undefined {
  const given = columns.length;
  // Empty columns at the end may be counted or not.
  if (given < count || (given > count && rows.every(({ cells }) => cells.length < given)))
    return t('ask.wrongCount', { count, given });
  return columns.filter((column) => column === 'question').length === 1 ? undefined : t('ask.noQuestion');
}
