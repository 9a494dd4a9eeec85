import type { ParsedFile } from '../draft.ts';
import { median, share } from '../lists.ts';
import type { ReadOptions } from '../reading.ts';
import { readTable } from './read-table.ts';
import { mendCards } from './card-lines.ts';
import { fieldsOf, findHeader } from './header.ts';
import { filledCount, type Row } from './rows.ts';
import { MOST } from './cells.ts';
import { splitRows } from './split.ts';
import { survey } from './survey.ts';

const OPENING_CHARACTERS = 50_000;
/** Those least likely to occur inside a cell come first. */
const COMMON = ['\t', '|', ';', ','];
/** These part columns only below several known headings. */
const RARE = [':', '~', '^'];

/** A file's opening, split one way. */
interface Split {
  separator: string;
  rows: Row[];
  /** How many known headings it reveals. */
  named: number;
  /** The usual number of cells in a row, and the share of rows that have it. */
  width: number;
  evenness: number;
}

/** Text that is surely a table: it has known headings, its contents prove its columns, or a person has named them. */
export function readCsv(content: string, options: ReadOptions): ParsedFile | undefined {
  if (!options.columns && endsInKey(content)) return undefined;
  const splits = splitsOf(content, options);
  const isProven = ({ rows, width, evenness }: Split): boolean =>
    width > 2 && evenness >= 0.5 && survey(rows, 'line', options).evidence === 'contents';
  const sure = splits.find(({ named }) => named > 0) ?? splits.find(isProven);
  const given =
    options.columns && (splits.find(({ width }) => width === options.columns?.length) ?? splits[0]);
  const split = sure ?? given;
  return split && read(content, split.separator, options);
}

/** A Markdown table of numbers and answers, below typed questions, is their key. */
function endsInKey(content: string): boolean {
  const start = content.search(/^\| ?1\.? *\|[^|\n?？؟]+\|(?:[^|\n?？؟]+\|)? *$/m);
  return start > 0 && (content.slice(0, start).match(/^[^|\n]*[?？؟]|^\W{0,9}b[.)] /gim)?.length ?? 0) > 1;
}

/** What no other reader wants: a list of cards, or a table whose columns must be asked about. */
export function readCsvWithoutHeader(content: string, options: ReadOptions): ParsedFile | undefined {
  // Quizlet can put all its cards on one line.
  const between = content.trim().includes('\n')
    ? undefined
    : [';', '|', '##'].find((mark) => content.includes(mark) && /[\t,]/.test(content));
  const lines = between ? content.replaceAll(between, '\n') : content;
  const split = splitsOf(lines, options).find(({ separator, rows, width, evenness }) => {
    const parted = rows.filter((row) => filledCount(row) > 1);
    const fronts = new Set(parted.map(({ cells }) => cells.find(Boolean)));
    // Sentences have commas too, but not the same number each; and "Q, …" and "A, …" lines repeat their fronts.
    const isRegular =
      separator === ','
        ? evenness >= 0.5 && parted.length >= MOST * (rows.length - 1)
        : 2 * parted.length >= rows.length;
    return isRegular && parted.length > 1 && (width > 2 || 2 * fronts.size > parted.length);
  });
  return split && read(lines, split.separator, options);
}

function read(content: string, separator: string, options: ReadOptions): ParsedFile {
  return readTable(survey(rowsOf(content, separator, options), 'line', options), 'line', options);
}

/** The likeliest first: whichever reveals the most known headings, so that a title cannot mislead, then the first that is even enough. */
function splitsOf(content: string, options: ReadOptions): Split[] {
  const opening = content.slice(0, OPENING_CHARACTERS + content.length - content.trimStart().length);
  const declared = /^\s*"?sep=(.)/i.exec(opening)?.slice(1) ?? [];
  const splits = [...declared, ...COMMON, ...RARE].map((separator) => {
    const rows = rowsOf(opening, separator, options);
    const named = Object.values({ ...fieldsOf(findHeader(rows)?.cells ?? []), unknown: [] }).flat().length;
    const width = median(rows.map(({ cells }) => cells.length).filter((count) => count > 1));
    // A cut inside a quoted cell leaves odd quotes on both sides.
    const isEven = ({ cells }: Row): boolean =>
      cells.length === width && cells.filter((cell) => cell.split('"').length % 2 === 0).length < 2;
    return { separator, rows, named, width, evenness: share(rows, isEven) };
  });
  // Tabs are seldom typed inside a cell, so half the rows are proof enough.
  const rank = ({ separator, evenness }: Split): number =>
    evenness >= (separator === '\t' ? 0.5 : MOST) ? 1 : evenness;
  return splits
    .filter(({ separator, named }) => named > 3 || !RARE.includes(separator) || declared.includes(separator))
    .sort((a, b) => b.named - a.named || rank(b) - rank(a));
}

function rowsOf(content: string, separator: string, { columns }: ReadOptions): Row[] {
  // A Markdown table rules a line under its header, and a bar before each row.
  const rows = splitRows(content, separator).filter(
    ({ cells }) => !cells.every((cell) => /^(:?-{2,}:?)?$/.test(cell)),
  );
  const isRuled = separator === '|' && rows.every((row) => filledCount(row) < 2 || !row.cells[0]);
  // A spreadsheet that took each line for one cell saves it in quotes.
  const isWrapped = ({ cells: [first = '', ...rest] }: Row): boolean =>
    rest.length === 0 && first.includes(separator);
  const wrapsAll = share(rows, isWrapped) > 0.5;
  for (const row of rows) {
    const [first = ''] = row.cells;
    if (isWrapped(row) && (wrapsAll || first.includes('"')))
      row.cells = splitRows(first, separator)[0]?.cells ?? [];
    else if (isRuled && !first) row.cells.shift();
  }
  return columns && columns.length > 2 ? rows : mendCards(rows, separator);
}
