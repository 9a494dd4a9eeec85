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
import { unzipText } from './unzip.ts';
import { attribute, elements, firstElement, unescapeText } from '../xml.ts';
import type { Element } from '../xml.ts';

const PARTS = /^xl\/(?:[^/]+\.xml|worksheets\/[^/]+\.xml|_rels\/workbook\.xml\.rels)$/;

interface Book {
  strings: string[];
  formats: string[];
  epoch: 1900 | 1904;
}

/** Reads only the cells that are there: a sheet's declared size, or one stray cell far away, costs nothing. */
export function readWorkbook(bytes: Uint8Array): Drafts {
  const files = unzipText(bytes, PARTS);
  const workbook = files.get('xl/workbook.xml');
  if (!workbook) throw new UnusableFileError(fileText(`otherKind.${kindOfZip([...files.keys()])}`));
  const book: Book = {
    strings: Array.from(elements(files.get('xl/sharedstrings.xml') ?? '', 'si'), ({ inner }) =>
      richText(inner),
    ),
    formats: formatsIn(files.get('xl/styles.xml') ?? ''),
    epoch: /date1904="(1|true)"/.test(workbook) ? 1904 : 1900,
  };
  const links = elements(files.get('xl/_rels/workbook.xml.rels') ?? '', 'Relationship');
  const paths = new Map(Array.from(links, (link) => [attribute(link, 'Id'), attribute(link, 'Target')]));

  let rowsSoFar = 0;
  const visible = [...elements(workbook, 'sheet')].filter(
    (sheet) => !/hidden/i.test(attribute(sheet, 'state')),
  );
  const sheets = visible.map((sheet) => {
    const path = `xl/${(paths.get(attribute(sheet, 'id')) ?? '').replace(/^\/?xl\//, '').toLowerCase()}`;
    const rows = rowsIn(files.get(path) ?? '', book);
    // Each part is read once, however many sheets claim it.
    files.delete(path);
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
    for (const cell of elements(element.inner, 'c')) {
      column = columnOf(attribute(cell, 'r')) ?? column + 1;
      if (column >= MAX_COLUMNS || cell.inner === '') continue;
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
  if (type === 'inlineStr') return { shown: richText(cell.inner) };
  const stored = firstElement(cell.inner, 'v')?.inner ?? '';
  if (stored === '') return { shown: '' };
  if (type === 's') return { shown: strings[Number(stored)] ?? '' };
  if (type === 'b') return { shown: spellBoolean(stored === '1') };
  if (type === 'd') return { shown: stored.slice(0, 10), isDate: true };
  if (type === 'str' || type === 'e' || !Number.isFinite(Number(stored)))
    return { shown: unescapeText(stored) };
  return showNumber(Number(stored), formats[Number(attribute(cell, 's'))] ?? '', epoch);
}

/** A string is plain, or runs with their own formatting; a reading aid (rPh) may follow either. */
function richText(xml: string): string {
  const words = (part: string): string => unescapeText(firstElement(part, 't')?.inner ?? '');
  const runs = Array.from(elements(xml, 'r'), ({ inner }) => {
    const shift = /val="(superscript|subscript)"/.exec(inner)?.[1];
    return shift ? shifted(words(inner), shift === 'superscript' ? 'up' : 'down') : words(inner);
  });
  return runs.length > 0 ? runs.join('') : words(xml);
}
