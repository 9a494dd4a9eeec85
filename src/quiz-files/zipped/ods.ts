import { checkEntryCount } from '../draft.ts';
import { shifted } from '../html.ts';
import { MAX_COLUMNS, setCell, type Row, type Sheet } from '../table/rows.ts';
import { attribute, childrenOf, elements, firstElement, textOf, type Element } from '../xml.ts';
import type { PictureOf } from './parts.ts';
import type { Zip } from './unzip.ts';

/** The properties of each style, by its name. */
type Styles = Map<string, Element | undefined>;

const repeats = (element: Element, what: 'rows' | 'columns'): number =>
  Math.max(parseInt(attribute(element, `number-${what}-repeated`)) || 1, 1);

/** The visible sheets of an OpenDocument spreadsheet, which stores each cell's text as it is shown. */
export function odsSheets(zip: Zip, pictureOf: PictureOf): Sheet[] | undefined {
  // Parting the sheets as text lets their rows be built one at a time.
  const [opening = '', ...tables] = zip.text('content.xml').split(/<table:table(?=[\s>])/);
  if (!opening.includes('<office:spreadsheet')) return undefined;
  const styles: Styles = new Map();
  for (const style of elements(opening, 'style'))
    styles.set(attribute(style, 'name'), firstElement(style, 'table-properties', 'text-properties'));

  let rowsSoFar = 0;
  return tables.flatMap((table) => {
    const tag = firstElement(`<table${table.slice(0, table.indexOf('>'))}/>`, 'table');
    if (attribute(styles.get(attribute(tag, 'style-name')), 'display') === 'false') return [];
    const rows: Row[] = [];
    let number = 1;
    for (const element of elements(table, 'table-row')) {
      const row = rowOf(element, number, styles, pictureOf);
      // A repeated row says nothing new, so it is read once.
      number += repeats(element, 'rows');
      if (row.cells.length > 0) checkEntryCount(rowsSoFar + rows.push(row));
    }
    rowsSoFar += rows.length;
    return { name: attribute(tag, 'name'), rows };
  });
}

function rowOf(element: Element, number: number, styles: Styles, pictureOf: PictureOf): Row {
  const row: Row = { number, cells: [] };
  let column = 0;
  for (const cell of elements(element, 'table-cell', 'covered-table-cell')) {
    // A comment's paragraphs lie deeper, and a cell that a merged one covers is not seen.
    const paragraphs = cell.name === 'table-cell' ? childrenOf(cell, 'p') : [];
    const shown = paragraphs.map((paragraph) => wordsOf(paragraph, styles)).join('\n');
    const frame = firstElement(cell, 'frame');
    const part = attribute(firstElement(frame, 'image'), 'href');
    if (part)
      (row.pictures ??= new Map()).set(column, pictureOf(part, textOf(firstElement(frame, 'title', 'desc'))));
    const end = column + repeats(cell, 'columns');
    for (; shown && column < Math.min(end, MAX_COLUMNS); column++)
      setCell(row, column, { shown, isDate: attribute(cell, 'value-type') === 'date' });
    column = end;
  }
  return row;
}

function wordsOf(node: Element | string, styles: Styles): string {
  if (typeof node === 'string') return node;
  if (node.name === 's' || node.name === 'tab') return ' ';
  if (node.name === 'line-break') return '\n';
  if (node.name === 'annotation' || node.name === 'frame') return '';
  const words = node.children.map((child) => wordsOf(child, styles)).join('');
  const position = attribute(styles.get(attribute(node, 'style-name')), 'text-position');
  return /^(su|-?[1-9])/.test(position) ? shifted(words, /^(sub|-)/.test(position) ? 'down' : 'up') : words;
}
