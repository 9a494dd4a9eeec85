import { checkEntryCount, spellBoolean } from '../draft.ts';
import type { Drafts } from '../draft.ts';
import { t as fileText } from '../file-text.ts';
import { shifted } from '../html.ts';
import { LONGEST_TEXT } from '../limits.ts';
import { readSheets } from '../table/sheets.ts';
import { MAX_COLUMNS } from '../table/split.ts';
import type { Row } from '../table/split.ts';
import { UnusableFileError } from '../unusable-file.ts';
import { formatsIn, showNumber } from './numbers.ts';
import { linksOf } from './parts.ts';
import type { Zip } from './unzip.ts';
import { attribute, elements, firstElement, textOf } from '../xml.ts';
import type { Element } from '../xml.ts';

interface Book {
  strings: string[];
  formats: string[];
  epoch: 1900 | 1904;
}

/** Reads only the cells that are there: a sheet's declared size, or one stray cell far away, costs nothing. */
export function readWorkbook(zip: Zip): Drafts {
  const workbook = zip.text('xl/workbook.xml');
  if (!workbook) throw new UnusableFileError(fileText(`otherKind.${kindOfZip(zip.names)}`));
  const book: Book = {
    strings: Array.from(elements(zip.text('xl/sharedstrings.xml'), 'si'), richText),
    formats: formatsIn(zip.text('xl/styles.xml')),
    epoch: /date1904="(1|true)"/.test(workbook) ? 1904 : 1900,
  };
  const paths = linksOf(zip, 'xl/workbook.xml');

  let rowsSoFar = 0;
  const visible = [...elements(workbook, 'sheet')].filter(
    (sheet) => !/hidden/i.test(attribute(sheet, 'state')),
  );
  const sheets = visible.map((sheet) => {
    const rows = rowsIn(zip.text(paths.get(attribute(sheet, 'id')) ?? ''), book);
    checkEntryCount((rowsSoFar += rows.length));
    return { name: attribute(sheet, 'name'), rows };
  });
  return readSheets(sheets);
}

function kindOfZip(names: string[]): 'word' | 'openDocument' | 'ankiPackage' | 'zip' {
  if (names.includes('word/document.xml')) return 'word';
  if (names.includes('content.xml')) return 'openDocument';
  return names.some((name) => name.startsWith('collection.anki')) ? 'ankiPackage' : 'zip';
}

function rowsIn(sheet: string, book: Book): Row[] {
  const rows: Row[] = [];
  let number = 0;
  for (const element of elements(sheet, 'row')) {
    number = Number(attribute(element, 'r')) || number + 1;
    const [cells, dates]: [string[], number[]] = [[], []];
    let column = -1;
    for (const cell of elements(element, 'c')) {
      column = columnOf(attribute(cell, 'r')) ?? column + 1;
      if (column >= MAX_COLUMNS || cell.children.length === 0) continue;
      const { shown, isDate } = valueOf(cell, book);
      while (cells.length < column) cells.push('');
      // Every cell may share one huge string. This much of it is enough to be skipped as too long.
      cells[column] = shown.slice(0, 2 * LONGEST_TEXT).trim();
      if (isDate) dates.push(column);
    }
    if (cells.some(Boolean)) checkEntryCount(rows.push({ number, cells, dates }));
  }
  return rows;
}

function columnOf(address: string): number | undefined {
  const letters = /^[A-Z]{1,4}/.exec(address)?.[0];
  return letters
    ? [...letters].reduce((column, letter) => column * 26 + parseInt(letter, 36) - 9, 0) - 1
    : undefined;
}

function valueOf(cell: Element, { strings, formats, epoch }: Book): { shown: string; isDate?: true } {
  const type = attribute(cell, 't');
  if (type === 'inlineStr') return { shown: richText(cell) };
  const stored = textOf(firstElement(cell, 'v'));
  if (stored === '') return { shown: '' };
  if (type === 's') return { shown: strings[Number(stored)] ?? '' };
  if (type === 'b') return { shown: spellBoolean(stored === '1') };
  if (type === 'd') return { shown: stored.slice(0, 10), isDate: true };
  if (type === 'str' || type === 'e' || !Number.isFinite(Number(stored)))
    return { shown: unescapeText(stored) };
  return showNumber(Number(stored), formats[Number(attribute(cell, 's'))] ?? '', epoch);
}

/** A string is plain, or runs with their own formatting; a reading aid (rPh) may follow either. */
function richText(string: Element): string {
  const words = (part: Element): string => unescapeText(textOf(firstElement(part, 't')));
  const runs = Array.from(elements(string, 'r'), (run) => {
    const shift = attribute(firstElement(run, 'vertAlign'), 'val');
    return shift.endsWith('script')
      ? shifted(words(run), shift === 'superscript' ? 'up' : 'down')
      : words(run);
  });
  return runs.length > 0 ? runs.join('') : words(string);
}

/** Excel writes _x000D_ for what XML cannot hold. */
function unescapeText(raw: string): string {
  return raw
    .replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    .replace(/\r\n?/g, '\n');
}
