import type { Picture } from '../../../machines/shared/deck.ts';
import { checkEntryCount } from '../draft.ts';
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

export const SEPARATORS = ['\t', ';', ',', '|'];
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

/**
 * The non-empty rows of separated text. A strict CSV parser lets one stray quote swallow the rows
 * after it; here a quote that does not close a cell is simply part of the text.
 */
export function splitRows(content: string, separator: string): Row[] {
  const rows: Row[] = [];
  const endsCell = (at: number): boolean =>
    at >= content.length || content[at] === '\n' || content.startsWith(separator, at);
  const pastSpaces = (from: number): number => {
    let at = from;
    while ((content[at] === ' ' || content[at] === '\u00a0') && !endsCell(at)) at++;
    return at;
  };

  /** The quote that closes the cell opened at `open`, or -1. */
  const closingQuote = (open: number): number => {
    let bare = 0;
    for (let at = content.indexOf('"', open + 1); at >= 0; at = content.indexOf('"', at + 1)) {
      const before = content.charAt(at - 1);
      if (bare % 2 === 0 && content[at + 1] === '"') at++;
      else if (bare % 2 === 0 && endsCell(pastSpaces(at + 1))) return at;
      else if (bare % 2 === 1) bare++;
      // Quotes that were never doubled still come in pairs, the first after a space: "Say "moo" twice".
      else if (before === ' ' && bare < 8 && !content.startsWith(separator, at - 1 - separator.length))
        bare++;
      else break;
    }
    return -1;
  };

  let [line, row]: [number, Row] = [1, { number: 1, cells: [] }];
  for (let at = 0; at <= content.length;) {
    const start = pastSpaces(at);
    const close = content[start] === '"' ? closingQuote(start) : -1;
    let end = close < 0 ? start : close + 1;
    while (!endsCell(end)) end++;
    const cell =
      close < 0 ? content.slice(start, end) : content.slice(start + 1, close).replaceAll('""', '"');
    if (close >= 0) line += cell.split('\n').length - 1;
    if (row.cells.length < MAX_COLUMNS) {
      if (start > at && row.cells.length > 0) (row.spaced ??= []).push(row.cells.length);
      row.cells.push(cell.trim());
    }

    const endsRow = end >= content.length || content[end] === '\n';
    at = end + (endsRow ? 1 : separator.length);
    if (!endsRow) continue;
    if (row.cells.some(Boolean)) checkEntryCount(rows.push(row));
    row = { number: ++line, cells: [] };
  }
  return rows;
}

/** The options packed into one cell: "Cow|Duck", "Cow; Duck", one to a line, or a list in brackets. */
export function splitCell(cell: string, separator: string): string[] {
  const list = /^[[{](.*)[\]}]$/s.exec(cell)?.[1];
  if (list === undefined) {
    if (separator === 'letters')
      return cell
        .split(/[\s,;](?=\(?[a-h][.)]\s)/i)
        .map((part) => part.trim().replace(/[,;]$/, ''))
        .filter(Boolean);
    return separator === ',' ? commaSeparated(cell) : cell.split(separator).map((part) => part.trim());
  }
  if (!/^\s*["']/.test(list)) return commaSeparated(list);
  const items = list.match(/"(?:[^"\\]|\\.)*"?|'(?:[^'\\]|\\.)*'?/gs) ?? [];
  return items.map((item) =>
    item
      .slice(1, -1)
      .replace(/\\u([\da-f]{4})|\\(.)/gi, unescape)
      .trim(),
  );
}

const unescape = (_: string, code?: string, letter = ''): string =>
  code ? String.fromCharCode(parseInt(code, 16)) : letter === 'n' ? '\n' : letter;

/** In "1,000, 2,000" only the comma with a space parts the options. */
const commaSeparated = (cell: string): string[] =>
  /\d,\d{3}/.test(cell) && cell.includes(', ') ? cell.split(', ') : (splitRows(cell, ',')[0]?.cells ?? []);

/** The separator inside a column of packed options, decided once for all its cells. */
export function separatorWithin(cells: string[]): string {
  const filled = cells.filter(Boolean);
  const isCommon = (test: (cell: string) => boolean): boolean =>
    2 * filled.filter(test).length > filled.length;
  const plain = ['\n', '||', '|', ';'].find((separator) => isCommon((cell) => cell.includes(separator)));
  if (plain) return plain;
  if (isCommon((cell) => /^\(?a[.)]\s/i.test(cell))) return 'letters';
  return [',', ' / ', '/'].find((separator) => isCommon((cell) => cell.includes(separator))) ?? '\n';
}
