import type { Picture } from '../../../machines/shared/deck.ts';
import { LONGEST_TEXT } from '../limits.ts';

export interface Row {
  /** The line it starts on, or its row in a sheet. */
  number: number;
  /** Trimmed. */
  cells: string[];
  /** The columns whose cells a spreadsheet holds as dates. */
  dates?: number[];
  /** The columns that had a space after their separator. */
  spaced?: number[];
  /** Lines below it were taken for more of its last cell. */
  runsOn?: true;
  /** By column. */
  pictures?: Map<number, Picture>;
}

export interface Sheet {
  name: string;
  rows: Row[];
}

export const MAX_COLUMNS = 256;

/** Adds a spreadsheet's cell to its row, unless it is empty. */
export function setCell(
  row: Row,
  column: number,
  { shown, isDate }: { shown: string; isDate?: boolean },
): void {
  // Every cell may share one huge string. This much of it is enough to be skipped as too long.
  const cell = shown.slice(0, 2 * LONGEST_TEXT).trim();
  if (!cell) return;
  while (row.cells.length < column) row.cells.push('');
  row.cells[column] = cell;
  if (isDate) (row.dates ??= []).push(column);
}

export const filledCount = (row: Row): number => row.cells.filter(Boolean).length;
