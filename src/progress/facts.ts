import { factItem } from '../../machines/shared/items.ts';
import { range } from '../../machines/shared/list.ts';
import type { Attempts } from './attempts.ts';

/** The smaller factor first. */
export type Fact = [number, number];

export const STATUSES = ['new', 'missed', 'learning', 'known', 'quick'] as const;
export type Status = (typeof STATUSES)[number];

/** What two dice can ask. */
export const FIRST_MAP_SIZE = 6;
export const LARGEST_FACTOR = 12;
const RIGHT_TO_BE_KNOWN = 3;
/** Time to recall a product and type it, but not to count up to it. */
export const QUICK_MS = 3000;

export function factsUpTo(size: number): Fact[] {
  return range(size).flatMap((larger) => range(larger + 1).map((smaller): Fact => [smaller + 1, larger + 1]));
}

export function statusOf(attempts: Attempts, [a, b]: Fact): Status {
  const tries = attempts.get(factItem(a, b)) ?? [];
  const latest = tries.slice(-RIGHT_TO_BE_KNOWN);
  if (latest.length === 0) return 'new';
  if (latest.at(-1)?.[1] === 0) return 'missed';
  if (latest.filter(([, right]) => right).length < RIGHT_TO_BE_KNOWN) return 'learning';
  // Most of the latest that were timed, so that one glance out of the window costs nothing.
  const timed = tries.filter(([, , ms]) => ms !== undefined).slice(-RIGHT_TO_BE_KNOWN);
  const quick = timed.filter(([, right, ms = Infinity]) => right && ms <= QUICK_MS);
  return quick.length > RIGHT_TO_BE_KNOWN / 2 ? 'quick' : 'known';
}

/** A quick fact is a known one too. */
export function isKnown(attempts: Attempts, fact: Fact): boolean {
  return ['known', 'quick'].includes(statusOf(attempts, fact));
}

export function knownFacts(attempts: Attempts): Fact[] {
  return factsUpTo(LARGEST_FACTOR).filter((fact) => isKnown(attempts, fact));
}

/** Large enough for every fact tried, and one row larger once all of those rows are known. */
export function mapSize(attempts: Attempts): number {
  const tried = factsUpTo(LARGEST_FACTOR).filter((fact) => statusOf(attempts, fact) !== 'new');
  const size = Math.max(FIRST_MAP_SIZE, ...tried.flat());
  const isAllKnown = factsUpTo(size).every((fact) => isKnown(attempts, fact));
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
