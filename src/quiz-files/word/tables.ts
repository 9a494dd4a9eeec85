import type { Picture } from '../../../machines/shared/deck.ts';
import { hasQuestionMark } from '../lines.ts';
import { share } from '../lists.ts';
import type { Row } from '../table/rows.ts';
import { isLetter } from '../table/cells.ts';
import { keyEntriesIn } from '../typed/key-line.ts';
import { parseLabel, positionOf } from '../typed/labels.ts';
import type { Paragraph } from './paragraphs.ts';
import { withoutPictures } from './pictures.ts';

/** Rows of cells, each with the lines that say something. */
export type Table = Paragraph[][][];

const textIn = (cell: Paragraph[] = []): string => cell.map(({ words }) => words.trim()).join('\n');

const isNumber = (text: string): boolean => /^\d{1,4}[.)]?$/.test(text);

/** A table that only lays out options or a key, where a quiz table has a question to each row. */
export function isLayout(table: Table, above = ''): boolean {
  const rows = table.map((row) => row.map(textIn));
  const asks = (row: string[]): boolean => hasQuestionMark(row.join());
  if (rows.length < 2 || rows.every((row) => row.length < 2)) return true;
  if (share(rows, (row) => asks(row) && row.length > 3) > 0.5) return false;

  const labels = table.flat(2).map(({ words }) => parseLabel(words.trim())?.name ?? '');
  const hasOptions = [0, 1].every((at) => labels.some((name) => /\D/.test(name) && positionOf(name) === at));
  const isLettered = share(rows, ([first = '']) => isLetter(first)) > 0.5 && rows.some(asks);
  const isNumbered = share(rows, (row) => row.length === 2 && isNumber(row[0] ?? '')) > 0.6;
  const isKey =
    share(
      rows,
      (row) => keyEntriesIn(row.join(' '), true) ?? (row.length > 2 && row.slice(1).every(isLetter)),
    ) >= 0.5;
  const isAskedAbout =
    (asks([above]) || parseLabel(above) !== undefined) && !rows.some(asks) && rows.flat().length <= 16;
  return hasOptions || isLettered || isAskedAbout || isKey || isNumbered;
}

/** A quiz table as the rows of a sheet. */
export function rowsOf(table: Table, within: (words: string) => Picture[]): Row[] {
  return table.flatMap((row, at) => {
    const texts = row.map(textIn);
    const pictures = new Map(texts.flatMap((text, column) => within(text).map((each) => [column, each])));
    const cells = texts.map(withoutPictures);
    return cells.some(Boolean) ? { number: at + 1, cells, pictures } : [];
  });
}

/** Its cells as lines, with a label or a tick that has a cell to itself put back beside its text. */
export function linesOfLayout(table: Table): Paragraph[] {
  const rows = table.flatMap((row, at) => {
    const isNumbers = (cells: Paragraph[][] = []): boolean =>
      cells.length > 2 && cells.slice(1).map(textIn).every(isNumber);
    // A key may have its numbers along one row and its letters along the next.
    if (isNumbers(table[at - 1]) && !isNumbers(row)) return [];
    const below = isNumbers(row) && !isNumbers(table[at + 1]) && table[at + 1];
    return below
      ? row.flatMap((cell, column) => (isNumber(textIn(cell)) ? [[cell, below[column] ?? []]] : []))
      : [row];
  });
  return rows.flatMap((row) => {
    const lines: Paragraph[] = [];
    let label = '';
    row.forEach((cell, at) => {
      const [text, next, last] = [textIn(cell), textIn(row[at + 1]), lines.at(-1)];
      const isLabel = (isNumber(text) && !isNumber(next)) || (isLetter(text) && !isLetter(next));
      if (!label && next && isLabel) label = `${text.replace(/[.)]?$/, ')')} `;
      else if (last && !label && /^[✓✔*]$/.test(text))
        lines[lines.length - 1] = { ...last, words: `${last.words} ✓` };
      else {
        lines.push(...cell.map((line, nth) => (nth ? line : { ...line, words: label + line.words })));
        label = '';
      }
    });
    return lines;
  });
}
