import { csvFormatValue } from 'd3-dsv';
import { localDay } from '../lib/dates.ts';

/** Without it, Excel reads UTF-8 as the computer's own code page. */
const BYTE_ORDER_MARK = '\ufeff';
/** Text that a spreadsheet would run. An apostrophe in front keeps it text. */
const FORMULA = /^(\s*[=+\-@]|[\t\r])/;

/** Without the unseen marks that lay out "10 × 12" on a screen, which would defeat a spreadsheet's search. */
export function plain(words: string): string {
  return words.replaceAll('\u00a0', ' ').replace(/[\u2066-\u2069]/g, '');
}

function cellOf(value: string | number): string {
  if (typeof value === 'number') return String(value);
  return FORMULA.test(value) ? `"'${value.replaceAll('"', '""')}"` : csvFormatValue(value);
}

export function linesOf(rows: (string | number)[][]): string {
  return rows.map((row) => `${row.map(cellOf).join(',')}\r\n`).join('');
}

export function csvFile(lines: string[], subject: 'results' | 'class', now: number): File {
  const name = `pocket-playroom-${subject}-${localDay(now)}.csv`;
  return new File([BYTE_ORDER_MARK, ...lines], name, { type: 'text/csv' });
}
