import { oddsOf, roughly } from '../../../machines/stake/odds.ts';
import type { Alike } from '../../../machines/stake/rules.ts';
import { t } from './text.ts';

/** "2 Alike wins about 7 in 10 throws." */
export function howOften(outcome: 'wins' | 'loses', alike: Alike): string {
  const { wins, outOf } = roughly(oddsOf(alike).chance);
  return t(`howOften.${outcome}`, { alike, times: outcome === 'wins' ? wins : outOf - wins, outOf });
}

/** "Won 9 coins". */
export function outcomeLabel(change: number): string {
  return t(change > 0 ? 'toast.won' : 'toast.lost', { coins: Math.abs(change) });
}

/** "+9" or "−9". */
export function changeLabel(change: number): string {
  return t(change > 0 ? 'change.up' : 'change.down', { coins: Math.abs(change) });
}
