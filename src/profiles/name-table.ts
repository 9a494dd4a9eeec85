import { range } from '../../machines/shared/list.ts';
import { tidyName } from './name.ts';
import { t } from './roster-text.ts';

// Pasted text as rows of cells, and the ways in which those can be read as names.

/** Each cell is a child, or each row is: its two name columns in order, turned round, or one of them. */
export type Reading = 'separate' | 'together' | 'turned' | 'first' | 'second';

export interface NameTable {
  /** The lines above the names. */
  headings: string[];
  rows: string[][];
  /** The one or two columns that hold names, from the left. */
  columns: number[];
  /** The likeliest comes first. */
  readings: [Reading, ...Reading[]];
}

const LINE_BREAK = /[\n\r\v\f\u2028\u2029]/;
const CELL_BREAK = /[\t,;،؛，；、]/;
/** In one line, these part names that may have commas of their own. */
const NAME_BREAK = /[;؛；]|"\s*,\s*"/;
/** As it follows a name that is copied from an email. */
const ADDRESS = /<[^<>@\s]+@[^<>\s]+>/g;
/** “1.”, “(2)”, “3 -”, “4 ”, “a)”, or a bullet. */
const LIST_MARK =
  /^(?:[(#（]?\p{Nd}+(?:\s*[.):\-–—．）]+|\s)|\(?[a-z]\)|[-–—*+>•·◦▪■●○‣☐✓\uf0b7]|\[[ x]?\])\s*/u;

function tidyCell(cell: string): string {
  const text = tidyName(cell.replace(/[\p{Cc}\u200b]/gu, ' ')).replace(LIST_MARK, '');
  // Quotes round a nickname stay: Robert "Bob".
  if (/^[^"“”]+["“][^"“”]+["”]/.test(text)) return text;
  return text.replace(/^["“”„«»\s]+|["“”«»\s]+$/g, '').replace(/^['‘](.*)['’]$/, '$1');
}

function linesOf(text: string): string[] {
  const lines = text
    .replace(ADDRESS, '')
    .split(LINE_BREAK)
    .filter((line) => line.trim());
  const [only] = lines;
  if (only === undefined || lines.length > 1) return lines;
  // One line may be a sentence: “Robins: Ada, Bo and Cy”.
  const list = only.replace(/: |：/, ':;').replaceAll(` ${t('names.and')} `, ',');
  return /[,،，、]/.test(list) ? list.split(NAME_BREAK) : [list];
}

const isAmong = (words: string, cell: string): boolean =>
  words.split(', ').includes(cell.toLowerCase().replaceAll('_', ' '));
const isGivenHeading = (cell: string): boolean => isAmong(t('names.headings.given'), cell);
const isFamilyHeading = (cell: string): boolean => isAmong(t('names.headings.family'), cell);

/** “Name”, “Surname, First name”, “Class 3B” or “Robins:”. */
function isHeading(row: string[]): boolean {
  return row.some(
    (cell) =>
      /[:：]$/.test(cell) ||
      isGivenHeading(cell) ||
      isFamilyHeading(cell) ||
      isAmong(t('names.headings.other'), cell.replace(/ \d.*/, '')),
  );
}

/** Not a number, a date, a class such as “3B”, or an address. */
const isWordy = (cell: string): boolean => /\p{L}/u.test(cell) && !/[\p{Nd}@]/u.test(cell);

function wordyColumns(rows: string[][]): number[] {
  const width = Math.max(0, ...rows.map((row) => row.length));
  return range(width).filter((column) => {
    const cells = rows.flatMap((row) => row[column] || []);
    return cells.filter(isWordy).length * 2 > cells.length;
  });
}

function likeliestReading(text: string, titles: string[], rows: string[][]): Reading {
  if (rows.length === 1) return 'separate';
  if (!/\p{L}, ?\p{L}/u.test(text) || rows.every((row) => row.length === titles.length)) {
    // Columns. Under “Name” and “House”, the second is no surname.
    if (titles.length > 1) return 'first';
    if (text.includes('\t')) return 'together';
  }
  // A register has one comma in nearly every line: “Lovelace, Ada”.
  const pairs = rows.filter((row) => row.filter(isWordy).length === 2);
  return pairs.length * 2 > rows.length ? 'turned' : 'separate';
}

export function nameTable(text: string): NameTable {
  const all = linesOf(text)
    .map((line) => line.split(CELL_BREAK).map(tidyCell))
    .filter((row) => row.some(Boolean));
  // One line is a list in itself, and its heading is its first cell.
  const [only = []] = all;
  const lines = all.length === 1 && isHeading(only.slice(0, 1)) ? [only.slice(0, 1), only.slice(1)] : all;
  const firstName = lines.findIndex((row) => !isHeading(row));
  const above = firstName < 0 ? lines : lines.slice(0, firstName);
  const rows = lines.slice(above.length);
  const headings = above.map((row) => row.filter(Boolean).join(' '));

  const titles = above.at(-1) ?? [];
  const [given, family] = [titles.findIndex(isGivenHeading), titles.findIndex(isFamilyHeading)];
  const isTitled = given >= 0 && family >= 0;
  const columns = isTitled ? [given, family].sort((a, b) => a - b) : wordyColumns(rows).slice(0, 2);
  if (columns.length < 2) {
    const isColumn = rows.length > 1 && columns.length === 1 && rows.some((row) => row.length > 1);
    return { headings, rows, columns, readings: isColumn ? ['first', 'separate'] : ['separate'] };
  }

  // A Chinese name begins with the family's.
  const isFamilyFirst = /\p{sc=Han}/u.test(rows.flat().join(''));
  const byTitles = given < family !== isFamilyFirst ? 'together' : 'turned';
  const likeliest = isTitled ? byTitles : likeliestReading(text, titles, rows);
  const isLongLine = rows.length === 1 && !isTitled && wordyColumns(rows).length > 3;
  const others: Reading[] = isLongLine ? [] : ['separate', 'together', 'turned', 'first', 'second'];
  return { headings, rows, columns, readings: [likeliest, ...others.filter((each) => each !== likeliest)] };
}

/** The names in one row. A row with nothing in the chosen columns gives what it has, so that nobody is lost unseen. */
export function namesInRow(row: string[], columns: number[], reading: Reading): string[] {
  const cells = row.filter(Boolean);
  if (reading === 'separate') return cells;
  const [first = '', second = ''] = columns.map((column) => row[column] ?? '');
  const parts = { together: [first, second], turned: [second, first], first: [first], second: [second] };
  return [tidyName(parts[reading].join(' ')) || cells.join(' ')];
}
