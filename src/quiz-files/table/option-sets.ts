import { ALPHABETS } from '../answers/alphabets.ts';
import { share } from '../lists.ts';
import { separatorWithin, splitCell } from './packed-options.ts';
import { areAlike, type Sample } from './cells.ts';

const LABELS = ['012345678', '123456789', 'abcdefgh', ...ALPHABETS.map((letters) => letters.join(''))];
/** Splitting cells is slow, so only this many columns of lists are tried. */
const MOST_LISTS = 3;

/** Columns that may hold the options. */
export interface OptionSet {
  columns: Sample[];
  /** Their headings are known, or count up. */
  isHeaded?: boolean;
  /** It is one column, whose cells each hold all the options with this between them. */
  separator?: string;
}

export function headedOptions(all: Sample[]): OptionSet | undefined {
  const columns = all.filter(({ meaning }) => meaning === 'option' || meaning === 'options');
  const [first] = columns;
  return (
    first && {
      columns,
      isHeaded: true,
      separator: first.meaning === 'options' ? separatorWithin(first.cells) : undefined,
    }
  );
}

/** Headings that are the same but for a label that counts up: "Svar 1, Svar 2", or "А, Б, В". */
export function seriesAmong(columns: Sample[]): OptionSet[] {
  /** The letters that change from one heading to the next, such as "ab". */
  const step = (...pair: Sample[]): string => {
    const [from = '', to = ''] = pair.map(({ heading }) =>
      heading.normalize('NFKC').toLowerCase().replace(/\s/g, ''),
    );
    const changes = [...to].map((letter, at) => (letter === from[at] ? '' : from.charAt(at) + letter));
    return (from.length === to.length && changes.join('')) || 'none';
  };
  return runsOf(columns, (left, right) => LABELS.some((labels) => labels.includes(step(left, right))))
    .filter((run) => LABELS.some((labels) => labels.startsWith(step(...run.slice(0, 2)))))
    .map((run) => ({ columns: run, isHeaded: true }));
}

export const lookalikesAmong = (columns: Sample[]): OptionSet[] =>
  runsOf(columns, (left, right) => areAlike(left.cells, right.cells)).map((run) => ({ columns: run }));

/** Columns such as "Cow|Duck|Hen". A sentence has commas too, but ends in a full stop. */
export function listsAmong(columns: Sample[]): OptionSet[] {
  return columns
    .flatMap((column) => {
      const separator = separatorWithin(column.cells);
      const isList = (cell: string): boolean => !cell.endsWith('.') && splitCell(cell, separator).length > 1;
      return share(column.cells, isList) > 0.5 ? { columns: [column], separator } : [];
    })
    .slice(0, MOST_LISTS);
}

/** The groups of two or more neighbouring columns that each join the one before. */
function runsOf(columns: Sample[], joins: (left: Sample, right: Sample) => boolean): Sample[][] {
  const runs: Sample[][] = [];
  for (const column of columns) {
    const last = runs.at(-1)?.at(-1);
    if (last?.at === column.at - 1 && joins(last, column)) runs.at(-1)?.push(column);
    else runs.push([column]);
  }
  return runs.filter(({ length }) => length > 1);
}
