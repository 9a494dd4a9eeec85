import type { Seat } from '../../machines/shared/seats.ts';
import { own } from '../lib/records.ts';
import { profiles } from '../storage/profiles.ts';
import type { GameCard } from './card.ts';

/** The level that a grown-up has fixed for anyone in these seats. Where two differ, the easier. */
export function fixedLevelFor({ id, levels }: GameCard, seats: Seat[]): string | undefined {
  const fixed = (profiles.get() ?? [])
    .filter((profile) => seats.some(({ profileId }) => profileId === profile.id))
    .map(({ fixedLevels }) => own(fixedLevels, id));
  return levels?.all.find((level) => fixed.includes(level.id))?.id;
}

export function atFixedLevel(card: GameCard, options: unknown, seats: Seat[]): unknown {
  const level = fixedLevelFor(card, seats);
  return (level && card.levels?.applyTo?.(options, level)) ?? options;
}

export function breaksFixedLevel(card: GameCard, options: unknown, seats: Seat[]): boolean {
  const level = fixedLevelFor(card, seats);
  return level !== undefined && (card.levels?.of?.(options) ?? level) !== level;
}
