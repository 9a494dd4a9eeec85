import * as v from 'valibot';
import type { Seat } from '../../../machines/shared/seats.ts';
import { LENGTHS, MAX_SEATS } from '../../../machines/trivia/rules.ts';
import { levelSchema } from '../../../machines/trivia/save.ts';
import type { DeckListing } from '../../decks/decks.ts';
import { friendSeat, GUEST, profileSeat } from '../../match/seating.ts';
import type { Profile } from '../../storage/schema.ts';

export const OPPONENTS = ['solo', 'friend'] as const;

export const choicesSchema = v.object({
  deckId: v.fallback(v.string(), ''),
  length: v.fallback(v.picklist(LENGTHS), 'short'),
  opponent: v.fallback(v.picklist(OPPONENTS), 'solo'),
  friendId: v.fallback(v.string(), GUEST),
  /** The third and fourth players: each a profile's id or `GUEST`. */
  extras: v.fallback(v.pipe(v.array(v.string()), v.maxLength(MAX_SEATS - 2)), []),
  /** By seat. A player's own level is kept with that player: see levels.ts. */
  guestLevels: v.fallback(v.array(levelSchema), []),
});

export type Choices = v.InferOutput<typeof choicesSchema>;

export const CHOICES_BY_AGE = { 'under-5': { length: 'five' } } as const;

/** Nobody sits twice: a profile that is already seated, or has been deleted, gives way to a guest. */
export function seatsFrom(player: Profile, { opponent, friendId, extras }: Choices): Seat[] {
  const ids = opponent === 'friend' ? [friendId, ...extras] : [];
  const friends = ids.map((id, place) => friendSeat(player, ids.indexOf(id) === place ? id : GUEST));
  return [profileSeat(player), ...friends];
}

/** The first is the default. Decks that need no reading lead for a child under five; for others the built-in ones come last. */
export function inMenuOrder(decks: DeckListing[], { age }: Profile): DeckListing[] {
  const rank = ({ needsNoReading, isBuiltIn }: DeckListing): number =>
    Number(age === 'under-5' ? !needsNoReading : needsNoReading && isBuiltIn);
  return [...decks].sort((a, b) => rank(a) - rank(b));
}
