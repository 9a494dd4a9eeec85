import { formatNumber } from '../i18n/format.ts';
import type { GameCard } from '../match/card.ts';
import { named } from '../match/seating.ts';
import type { Result } from '../storage/schema.ts';

type ResultSeat = Result['seats'][number];

interface Sides {
  own: ResultSeat;
  others: ResultSeat[];
}

/** A result's seats as they are shown, from one player's side. Undefined if that player had no seat. */
export function sidesOf(result: Result, profileId: string): Sides | undefined {
  const seats = named(result.seats);
  const own = seats.find((seat) => seat.profileId === profileId);
  return own && { own, others: seats.filter((seat) => seat !== own) };
}

/** Empty for a game that has only one variant. */
export function variantName(card: GameCard, variant: string, title?: string): string {
  return title || (card.variantName?.(variant) ?? variant);
}

/** "54 – 31", "7 of 10" or "4 stars". */
export function scoreLine(card: GameCard, variant: string, { own, others }: Sides): string {
  if (others.length > 0) return [own, ...others].map(({ score }) => formatNumber(score)).join(' – ');
  return card.soloScoreName?.(own, variant) ?? card.scoreName(own.score, variant);
}
