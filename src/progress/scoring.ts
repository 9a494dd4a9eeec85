import { deckName } from '../i18n/deck-name.ts';
import { formatNumber } from '../i18n/format.ts';
import { own } from '../lib/records.ts';
import type { Ending, GameCard } from '../match/card.ts';
import { named, upToDate } from '../match/seating.ts';
import type { Result } from '../storage/schema.ts';

type ResultSeat = Result['seats'][number];

interface Sides {
  own: ResultSeat;
  others: ResultSeat[];
}

/** A result's seats under their present names, from one player's side. Undefined if that player had no seat. */
export function sidesOf(result: Result, profileId: string): Sides | undefined {
  const seats = named(result.seats.map((seat) => ({ ...seat, ...upToDate(seat) })));
  const theirs = seats.find((seat) => seat.profileId === profileId);
  return theirs && { own: theirs, others: seats.filter((seat) => seat !== theirs) };
}

/** Undefined for an abandoned match, and for an ending that this version does not know. */
export function endingOf(card: GameCard, result: Result): Ending | undefined {
  return own(card.endings, result.ending);
}

/** Whole seconds, as a stopwatch shows them. Older results of timed games run up to a second over their limit. */
export function secondsPlayed({ playedMs }: Result): number {
  return Math.floor(playedMs / 1000);
}

/** Empty for a game that has only one variant. */
export function variantName(card: GameCard, variant: string, title?: string): string {
  return title ? deckName(variant, title) : (card.variantName?.(variant) ?? variant);
}

/** "54 – 31", "7 of 10" or "4 stars". */
export function scoreLine(card: GameCard, variant: string, { own: seat, others }: Sides): string {
  if (others.length > 0) return [seat, ...others].map(({ score }) => formatNumber(score)).join(' – ');
  return card.soloScoreName?.(seat, variant) ?? card.scoreName(seat.score, variant);
}
