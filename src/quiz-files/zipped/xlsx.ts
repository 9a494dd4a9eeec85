import { format, getFormatFromId, getFormatInfo } from 'numfmt';
import { checkEntryCount } from '../draft.ts';
import { spellBoolean } from '../flags.ts';
import { shifted } from '../html.ts';
import { MAX_COLUMNS, setCell, type Row, type Sheet } from '../table/rows.ts';
import { attribute, elements, firstElement, textOf, type Element } from '../xml.ts';
import { linksOf, type PictureOf } from './parts.ts';
import type { Zip } from './unzip.ts';

const WORKBOOK = 'xl/workbook.xml';
const LONGEST_FORMAT = 255;
const DAYS_FROM_1900_TO_1904 = 1462;
/** Excel shows these two in the order of its user's country, which the file does not give. */
const LOCAL_DATES: [number, string][] = [
  [14, 'd mmmm yyyy'],
  [22, 'd mmmm yyyy h:mm'],
];

type Show = (cell: Element) => { shown: string; isDate?: boolean };

/** Reads only the cells that are there: a sheet's declared size, or one stray cell far away, costs nothing. */
export function xlsxSheets(zip: Zip, pictureOf: PictureOf): Sheet[] | undefined {
  const workbook = zip.text(WORKBOOK);
  if (!workbook) return undefined;
  const [show, paths] = [cellReader(zip, /date1904="(1|true)"/.test(workbook)), linksOf(zip, WORKBOOK)];
  const visible = [...elements(workbook, 'sheet')].filter(
    (sheet) => !/hidden/i.test(attribute(sheet, 'state')),
  );
  let rowsSoFar = 0;
  return visible.map((sheet) => {
    const path = paths.get(attribute(sheet, 'id')) ?? '';
    const rows = rowsIn(zip.text(path), show);
    checkEntryCount((rowsSoFar += rows.length));
    const drawing = [...linksOf(zip, path).values()].find((part) => /drawing[^/]*\.xml$/i.test(part));
    if (drawing) placePictures(rows, zip, drawing, pictureOf);
    return { name: attribute(sheet, 'name'), rows };
  });
}

function rowsIn(sheet: string, show: Show): Row[] {
  const rows: Row[] = [];
  let number = 0;
  for (const element of elements(sheet, 'row')) {
    number = Number(attribute(element, 'r')) || number + 1;
    const row: Row = { number, cells: [] };
    let column = -1;
    for (const cell of elements(element, 'c')) {
      const letters = [...(/^[A-Z]{1,4}/.exec(attribute(cell, 'r'))?.[0] ?? '')];
      column = (letters.reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0) || column + 2) - 1;
      if (column < MAX_COLUMNS && cell.children.length > 0) setCell(row, column, show(cell));
    }
    if (row.cells.length > 0) checkEntryCount(rows.push(row));
  }
  return rows;
}

/** A cell as its author saw it: 50% is stored as 0.5, and a quarter past three as 0.135. */
function cellReader(zip: Zip, countsFrom1904: boolean): Show {
  const strings = Array.from(elements(zip.text('xl/sharedStrings.xml'), 'si'), richText);
  const styles = zip.text('xl/styles.xml');
  const idOf = (element: Element): number => Number(attribute(element, 'numFmtId'));
  const codes = new Map(LOCAL_DATES);
  for (const code of elements(firstElement(styles, 'numFmts'), 'numFmt'))
    codes.set(idOf(code), attribute(code, 'formatCode').slice(0, LONGEST_FORMAT));
  const formats = Array.from(elements(firstElement(styles, 'cellXfs'), 'xf'), idOf);

  return (cell) => {
    const [type, stored] = [attribute(cell, 't'), textOf(firstElement(cell, 'v'))];
    if (type === 'inlineStr') return { shown: richText(cell) };
    if (stored === '') return { shown: '' };
    if (type === 's') return { shown: strings[Number(stored)] ?? '' };
    if (type === 'b') return { shown: spellBoolean(stored === '1') };
    if (type === 'd') return { shown: stored.slice(0, 10), isDate: true };
    if (type === 'str' || !Number.isFinite(Number(stored))) return { shown: unescapeText(stored) };
    const id = formats[Number(attribute(cell, 's'))] ?? 0;
    const code = codes.get(id) || getFormatFromId(id);
    // Left to itself, Excel would shorten a long whole number to 1.23457E+12.
    if (/^(general|@)$/i.test(code) && /^-?\d+$/.test(stored)) return { shown: stored };
    const isDate = getFormatInfo(code).type.startsWith('date');
    const value = Number(stored) + (isDate && countsFrom1904 ? DAYS_FROM_1900_TO_1904 : 0);
    return { shown: format(code, value, { throws: false, invalid: stored }).replace(/ +/g, ' '), isDate };
  };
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

/** A picture floats over the sheet, and belongs to the cell under its middle. */
function placePictures(rows: Row[], zip: Zip, drawing: string, pictureOf: PictureOf): void {
  const [links, byNumber] = [linksOf(zip, drawing), new Map(rows.map((row) => [row.number, row]))];
  for (const anchor of elements(zip.text(drawing), 'twoCellAnchor', 'oneCellAnchor')) {
    const corner = (end: string, name: string): number =>
      Number(textOf(firstElement(firstElement(anchor, end), name)));
    const middle = (axis: string, extent: string): number => {
      const size = Number(attribute(firstElement(firstElement(anchor, 'xfrm'), 'ext'), extent)) || Infinity;
      const [from, to] = [corner('from', axis), corner('to', axis)];
      return corner('to', `${axis}Off`) > size / 2 ? to : Math.max(from, Math.floor((from + to) / 2));
    };
    const row = byNumber.get(middle('row', 'cy') + 1);
    const part = links.get(attribute(firstElement(anchor, 'blip'), 'embed'));
    const description = attribute(firstElement(anchor, 'cNvPr'), 'descr');
    if (row && part) (row.pictures ??= new Map()).set(middle('col', 'cx'), pictureOf(part, description));
  }
}
