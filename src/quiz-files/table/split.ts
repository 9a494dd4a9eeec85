import { checkEntryCount } from '../draft.ts';
import { MAX_COLUMNS, type Row } from './rows.ts';

export const SEPARATORS = ['\t', ';', ',', '|'];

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
