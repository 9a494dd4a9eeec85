import type { Outcome } from '../../machines/shared/summary.ts';
import { own, setOwn } from '../lib/records.ts';
import type { Achievements, Result, Tally, Totals } from './schema.ts';

const BEST_FIRST: Outcome[] = ['win', 'draw', 'completed', 'loss', 'abandoned'];

function addOne(counts: Record<string, number>, key: string): void {
  setOwn(counts, key, (own(counts, key) ?? 0) + 1);
}

export function countOutcome(tally: Tally, ending: string, outcome: Outcome): void {
  addOne(own(tally, ending) ?? setOwn(tally, ending, {}), outcome);
}

/** A match counts once for the computer and once for guests, however many seats they had: as their best seat did. */
export function countRivals(rivals: Totals['rivals'], { seats, ending }: Result): void {
  for (const side of ['computer', 'guest'] as const) {
    const theirs = seats.filter(
      ({ profileId, kind }) => profileId === null && (kind === 'computer') === (side === 'computer'),
    );
    const best = BEST_FIRST.find((outcome) => theirs.some((seat) => seat.outcome === outcome));
    if (best) countOutcome(rivals[side], ending, best);
  }
}

export function countAchievements(
  { timesRight, winsOver, longestPerfect }: Achievements,
  { seats, variant }: Result,
  { outcome, answers }: Result['seats'][number],
): void {
  const right = answers.filter((answer) => answer.right && !answer.missedLater);
  for (const { item } of right) addOne(timesRight, item);
  for (const level of new Set(seats.map((seat) => seat.level))) {
    if (level && outcome === 'win') addOne(winsOver, level);
  }
  const isPerfect = outcome !== 'abandoned' && right.length === answers.length;
  if (isPerfect && right.length > (own(longestPerfect, variant) ?? 0))
    setOwn(longestPerfect, variant, right.length);
}

/** Only a throw of exactly two dice has a sum and a product. */
export function countPair({ sums, products }: Pick<Totals, 'sums' | 'products'>, faces: number[]): void {
  if (faces.length !== 2) return;
  const [a, b] = faces as [number, number];
  sums[a + b] = (sums[a + b] ?? 0) + 1;
  products[a * b] = (products[a * b] ?? 0) + 1;
}

export function countTaskDone(totals: Totals, part: string, { id, endedAt }: Result): void {
  const known = own((totals.tasksDone ??= {}), part);
  const isFirst = !known || endedAt < known.at || (endedAt === known.at && id < known.resultId);
  if (isFirst) setOwn(totals.tasksDone, part, { at: endedAt, resultId: id });
}
