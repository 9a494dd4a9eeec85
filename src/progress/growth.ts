import { factItem } from '../../machines/shared/items.ts';
import { range } from '../../machines/shared/list.ts';
import type { GameTile } from '../match/tile.ts';
import type { Totals } from '../storage/schema.ts';
import type { Tables } from '../storage/tables.ts';
import { readTotals } from '../storage/totals.ts';
import { LARGEST_FACTOR, type Fact } from './facts.ts';

// Facts grow with each right answer, and a miss takes nothing away. So a known fact is always in full bloom.

/** How many first tries at each item were ever right. */
export type TimesRight = Map<string, number>;

export const FULL_BLOOM = 3;

/** One count for each item, whichever games asked it. */
export function sumTimesRight(totals: Pick<Totals, 'timesRight'>[]): TimesRight {
  const sums: TimesRight = new Map();
  for (const [item, count] of totals.flatMap(({ timesRight }) => Object.entries(timesRight))) {
    sums.set(item, (sums.get(item) ?? 0) + count);
  }
  return sums;
}

/** A player's right answers in all those of these games that teach facts. */
export async function readTimesRight(
  tables: Tables,
  profileId: string,
  games: GameTile[],
): Promise<TimesRight> {
  const teachers = games.filter(({ teaches }) => teaches.includes('facts'));
  return sumTimesRight(await Promise.all(teachers.map(({ id }) => readTotals(tables, profileId, id))));
}

/** From 0 to `FULL_BLOOM`. */
export function growthOf(timesRight: TimesRight, [a, b]: Fact): number {
  return Math.min(timesRight.get(factItem(a, b)) ?? 0, FULL_BLOOM);
}

/** From once the table's number to twelve times it. */
export function factsOfTable(table: number): Fact[] {
  return range(LARGEST_FACTOR).map((index) => [Math.min(table, index + 1), Math.max(table, index + 1)]);
}

/** With all of them in full bloom, the table's bed is too, and its toy is earned. */
export function factsInBloom(timesRight: TimesRight, table: number): Fact[] {
  return factsOfTable(table).filter((fact) => growthOf(timesRight, fact) === FULL_BLOOM);
}
