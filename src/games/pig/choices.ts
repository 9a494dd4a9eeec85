import * as v from 'valibot';
import { LEVELS, type Level } from '../../../machines/pig/bot.ts';
import { GOALS, MAX_SEATS, MIN_SEATS } from '../../../machines/pig/rules.ts';
import type { Seat } from '../../../machines/shared/seats.ts';
import { computerSeat, friendSeat, GUEST, profileSeat } from '../../match/seating.ts';
import type { Age, Profile } from '../../storage/schema.ts';

export const RIVALS = ['computer', 'friend'] as const;

/** In place of a profile's id. */
export const ROBOT = 'robot';

export const choicesSchema = v.object({
  opponent: v.fallback(v.picklist(RIVALS), 'computer'),
  level: v.fallback(v.picklist(LEVELS), 'easy'),
  friendId: v.fallback(v.string(), GUEST),
  /** The third and fourth players: each a profile's id, `GUEST` or `ROBOT`. */
  extras: v.fallback(v.pipe(v.array(v.string()), v.maxLength(MAX_SEATS - MIN_SEATS)), []),
  goal: v.fallback(v.picklist(GOALS), 100),
  coach: v.fallback(v.boolean(), false),
});

export type Choices = v.InferOutput<typeof choicesSchema>;

/** The young get a shorter race. Everyone starts against the easy computer. */
export const CHOICES_BY_AGE: Partial<Record<Age, Partial<Choices>>> = {
  'under-5': { goal: 30 },
  '5-to-7': { goal: 50 },
};

export function levelFrom({ level, extras }: Choices): Level {
  return level === 'perfect' && extras.length > 0 ? 'steady' : level;
}

/** Nobody sits twice: a profile that is already seated, or has been deleted, gives way to a guest. */
export function seatsFrom(player: Profile, choices: Choices): Seat[] {
  const seats = [profileSeat(player)];
  for (const id of [choices.opponent === 'computer' ? ROBOT : choices.friendId, ...choices.extras]) {
    const isSeated = seats.some(({ profileId }) => profileId === id);
    seats.push(id === ROBOT ? computerSeat(levelFrom(choices)) : friendSeat(player, isSeated ? GUEST : id));
  }
  return seats;
}
