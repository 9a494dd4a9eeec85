import { factItem } from '../../machines/shared/items.ts';
import { range } from '../../machines/shared/list.ts';
import type { Attempts } from './attempts.ts';

/** The smaller factor first. */
export type Fact = [number, number];

export const STATUSES = ['known', 'learning', 'new'] as const;
export type Status = (typeof STATUSES)[number];

/** What two dice can ask. */
export const FIRST_MAP_SIZE = 6;
export const LARGEST_FACTOR = 12;
const RIGHT_TO_BE_KNOWN = 3;

export function factsUpTo(size: number): Fact[] {
  return range(size).flatMap((larger) => range(larger + 1).map((smaller): Fact => [smaller + 1, larger + 1]));
}

export function statusOf(attempts: Attempts, [a, b]: Fact): Status {
  const latest = attempts.get(factItem(a, b))?.slice(-RIGHT_TO_BE_KNOWN) ?? [];
  if (latest.length === 0) return 'new';
  return latest.filter(([, right]) => right).length === RIGHT_TO_BE_KNOWN ? 'known' : 'learning';
}

export function factsAt(attempts: Attempts, status: Status, size = LARGEST_FACTOR): Fact[] {
  return factsUpTo(size).filter((fact) => statusOf(attempts, fact) === status);
}

/** Large enough for every fact tried, and one row larger once all of those rows are known. */
export function mapSize(attempts: Attempts): number {
  const tried = factsUpTo(LARGEST_FACTOR).filter((fact) => statusOf(attempts, fact) !== 'new');
  const size = Math.max(FIRST_MAP_SIZE, ...tried.flat());
  const isAllKnown = factsUpTo(size).every((fact) => statusOf(attempts, fact) === 'known');
  return Math.min(size + Number(isAllKnown), LARGEST_FACTOR);
}

/** Facts being learned that have a miss among their latest tries, the most missed first. */
export function trickyFacts(attempts: Attempts): Fact[] {
  const misses = ([a, b]: Fact): number =>
    attempts
      .get(factItem(a, b))
      ?.slice(-RIGHT_TO_BE_KNOWN)
      .filter(([, right]) => !right).length ?? 0;
  return factsUpTo(LARGEST_FACTOR)
    .filter((fact) => misses(fact) > 0)
    .sort((a, b) => misses(b) - misses(a));
}
