import { clip } from '../clip.ts';
import type { ParsedFile } from '../draft.ts';
import { placeName } from '../places.ts';
import type { Column, Guidance, Place, TableView } from '../reading.ts';
import { t } from '../text.ts';
import type { Row } from './rows.ts';
import { isLabel } from './cells.ts';
import type { Survey } from './survey.ts';
import { readRows } from './read-rows.ts';

const ROWS_SHOWN = 6;
const CHARACTERS_SHOWN = 120;

/** Reads one table by what a person has said or else by what it shows, and asks where neither settles it. */
export function readTable(table: Survey, unit: 'line' | 'row', said: Guidance, sheet?: string): ParsedFile {
  const { rows, hasHeading, evidence } = table;
  const viewOf = (columns: Column[]): TableView => ({
    ...(sheet !== undefined && { sheet }),
    rows: rows
      .slice(0, ROWS_SHOWN)
      .map(({ cells }) => columns.map((_, at) => clip(cells[at] ?? '', CHARACTERS_SHOWN))),
    columns,
    hasHeading,
  });
  const ask = (message: string): ParsedFile => ({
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
