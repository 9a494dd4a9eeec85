import Papa from 'papaparse';
import { localDay } from '../lib/dates.ts';

/** Without it, Excel reads UTF-8 as the computer's own code page. */
const BYTE_ORDER_MARK = '\ufeff';
/** Papa's own pattern misses text with a line break in it, and a formula after a space. */
const FORMULA = /^(\s*[=+\-@]|[\t\r])/;

/** Without the unseen marks that lay out "10 × 12" on a screen, which would defeat a spreadsheet's search. */
export function plain(words: string): string {
  return words.replaceAll('\u00a0', ' ').replace(/[\u2066-\u2069]/g, '');
}

export function linesOf(rows: (string | number)[][]): string {
  return rows.length > 0 ? `${Papa.unparse(rows, { escapeFormulae: FORMULA })}\r\n` : '';
}

export function csvFile(lines: string[], subject: 'results' | 'class', now: number): File {
  const name = `pocket-playroom-${subject}-${localDay(now)}.csv`;
  return new File([BYTE_ORDER_MARK, ...lines], name, { type: 'text/csv' });
}
