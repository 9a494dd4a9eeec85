import type { Attempts } from '../../progress/attempts.ts';
import type { Attempt } from '../../storage/schema.ts';

/** An item is due when its chance of being remembered tomorrow falls below this. */
const DUE_BELOW = 0.9;
const NEW_IN_A_ROUND = 4;
/** With this many items missed last time, one new item is enough. */
const MANY_MISSED = 5;
/** A beginner's round is filled up to this size with new items. */
export const SMALLEST_ROUND = 10;
export const LARGEST_ROUND = 30;
const REVIEWS_BETWEEN_NEW = 2;

/** The chance that an item with these tries is remembered tomorrow. */
export type Recall = (tries: Attempt[]) => number;

/**
 * What to ask, in order: items missed last time, then others that are due, with a few new ones among them, then
 * the rest. `items` are in the order to introduce them.
 */
export function schedule(items: string[], attempts: Attempts, recallOf: Recall): string[] {
  const seen = items
    .flatMap((item) => {
      const tries = attempts.get(item) ?? [];
      if (tries.length === 0) return [];
      return { item, wasMissed: tries.at(-1)?.[1] === 0, recall: recallOf(tries) };
    })
    .sort((a, b) => Number(b.wasMissed) - Number(a.wasMissed) || a.recall - b.recall);
  const missed = seen.filter(({ wasMissed }) => wasMissed).length;
  const due = seen.filter(({ wasMissed, recall }) => wasMissed || recall < DUE_BELOW).length;
  const newCount = missed >= MANY_MISSED ? 1 : Math.max(NEW_IN_A_ROUND, SMALLEST_ROUND - seen.length);

  const plan = seen.map(({ item }) => item);
  items
    .filter((item) => !attempts.get(item)?.length)
    .slice(0, newCount)
    .forEach((item, index) => plan.splice(Math.min(1 + index * REVIEWS_BETWEEN_NEW, due) + index, 0, item));
  return plan.slice(0, LARGEST_ROUND);
}
