import type { Trail } from '../../storage/schema.ts';
import { bestOfEach } from './choose.ts';

/** Whether one copy has taken every step that another has, and so loses nothing by standing in for it. */
export function covers(trail: Trail, other: Trail): boolean {
  const reached = new Map(trail);
  return other.every(([step, progress]) => (reached.get(step) ?? -Infinity) >= progress);
}

/** The shortest trail that covers them all. */
export function joinTrails(trails: Trail[]): Trail {
  const steps = bestOfEach(
    trails.flat(),
    ([step]) => step,
    ([, progress]) => [progress],
  );
  return steps.sort(([a], [b]) => (a < b ? -1 : 1));
}

/** The end of each way that the copies went. `rank` chooses among those that stopped at the same place. */
export function furthest<T>(copies: T[], trailOf: (copy: T) => Trail, rank: (copy: T) => number[]): T[] {
  const ends = bestOfEach(copies, (copy) => String(trailOf(copy)), rank);
  const isPast = (a: T, b: T): boolean => covers(trailOf(a), trailOf(b)) && !covers(trailOf(b), trailOf(a));
  return ends.filter((end) => !ends.some((other) => isPast(other, end)));
}
