import { sum } from '../../../machines/shared/list.ts';
import { share } from '../lists.ts';
import type { Column } from '../reading.ts';

// What cells look like, in any language.

/** The share of a column that makes something its habit, with room for slips. */
export const MOST = 0.75;
/** A heading is a word or two. */
export const LONGEST_LABEL = 20;
/** In fewer rows than this, cells may repeat by chance. */
const TELLING_ROWS = 6;

/** One column of a table, with the cells of some of its rows. */
export interface Sample {
  at: number;
  /** Empty if it has none. */
  heading: string;
  /** What its heading says that it holds. */
  meaning?: Column;
  cells: string[];
}

export const asks = (cell: string): boolean => /[?？؟](?!\w)|__|(?:\.\.\.|[…:=;])$/.test(cell);
export const isNumber = (cell: string): boolean => /^[-−]?\d[\d.,]*$/.test(cell);
export const isLetter = (cell: string): boolean => /^\(?\p{L}[.)]?$/u.test(cell);
export const isId = (cell: string): boolean => /^[\p{L}#_-]{0,3}\d+[.)]?$/u.test(cell);
export const isLabel = (cell: string): boolean =>
  cell.length <= LONGEST_LABEL && !asks(cell) && !/\d|[.!]$/.test(cell);

export const mostly = (cells: string[], test: (cell: string) => unknown): boolean =>
  share(cells.filter(Boolean), test) >= MOST;

/** How many different things the cells say. */
export const variety = (cells: string[]): number => new Set(cells.filter(Boolean)).size;

/** As a column of topics or levels does. */
export const repeats = (cells: string[]): boolean => cells.length > 2 && 2 * variety(cells) <= cells.length;

/** As ids and sorted levels do, and the places of right answers do not. */
export const neverFalls = (cells: string[]): boolean =>
  cells.every((cell, at) => at === 0 || Number(/\d+/.exec(cell)) >= Number(/\d+/.exec(cells[at - 1] ?? '')));

export const isFull = ({ cells }: Sample): boolean => share(cells, Boolean) >= 0.5;
export const isAsking = ({ cells }: Sample): boolean => share(cells, asks) > 0.5;
export const isText = ({ cells }: Sample): boolean =>
  !repeats(cells) && !mostly(cells, (cell) => isId(cell) || isNumber(cell));

/** Options are drawn from one pool, so their columns look alike. A time, an explanation or a topic stands out. */
export function areAlike(left: string[], right: string[]): boolean {
  const [a = [], b = []] = [left, right].map((cells) => cells.filter((_, row) => left[row] && right[row]));
  const lengthOf = (cells: string[]): number => sum(cells.map(({ length }) => length)) / cells.length;
  const standsOut = (one: string[], other: string[]): boolean =>
    share(one, isNumber) - share(other, isNumber) >= MOST ||
    lengthOf(one) > 2 * lengthOf(other) + 8 ||
    (one.length >= TELLING_ROWS && !repeats(other) && 2 * variety(one) <= variety(other));
  return a.length > 0 && !standsOut(a, b) && !standsOut(b, a);
}
