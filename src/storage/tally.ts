import type { Outcome } from '../../machines/shared/summary.ts';
import { own, setOwn } from '../lib/records.ts';
import type { Result, Tally, Totals } from './schema.ts';

const BEST_FIRST: Outcome[] = ['win', 'draw', 'completed', 'loss', 'abandoned'];

export function countOutcome(tally: Tally, ending: string, outcome: Outcome): void {
  const outcomes: Tally[string] = own(tally, ending) ?? setOwn(tally, ending, {});
  outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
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
