import type { ArrayOptions } from './state.ts';

/** Even the largest grid holds only a few rectangles from the tables. */
const GRIDS_WITH_TABLES = 3;

/** The share of the squares that earns a second and a third star. Big rectangles leave more gaps. */
const STAR_SHARES = { dice: [0.6, 0.8], tables: [0.5, 0.7] };

/** How many grids each player gets, one after another. */
export function gridCount({ tables }: ArrayOptions): number {
  return tables ? GRIDS_WITH_TABLES : 1;
}

export function squaresInAll(options: ArrayOptions): number {
  return options.rows * options.columns * gridCount(options);
}

/** The scores that earn a second and a third star. */
export function starScores(options: ArrayOptions): number[] {
  const shares = options.tables ? STAR_SHARES.tables : STAR_SHARES.dice;
  return shares.map((share) => Math.round(share * squaresInAll(options)));
}

/** Every roll fits on the empty grid. Two forfeits always count, since these dice can seldom fill one. */
export function withTables(options: ArrayOptions, tables: number[]): ArrayOptions {
  if (tables.length === 0) return options;
  const largest = Math.max(...tables);
  const side = largest <= 3 ? 10 : largest <= 5 ? 12 : 14;
  return { ...options, tables, rows: side, columns: side, forfeitRule: true };
}

export function withMostSquares(options: ArrayOptions): ArrayOptions {
  return { ...options, mostSquares: true, forfeitRule: true };
}
