import * as v from 'valibot';
import type { QuizLevel } from '../../../machines/shared/deck.ts';
import type { Seat } from '../../../machines/shared/seats.ts';
import type { Contestant, Level } from '../../../machines/trivia/draw.ts';
import { levelSchema } from '../../../machines/trivia/save.ts';
import { fixedLevelFor } from '../../match/fixed-level.ts';
import { changeProfile, profiles } from '../../storage/profiles.ts';
import { AGES, type Profile } from '../../storage/schema.ts';
import { card } from './card.ts';

export const profileIn = ({ profileId }: Seat): Profile | undefined =>
  profiles.get()?.find(({ id }) => id === profileId);

export function fixedLevelOf(seat: Seat): QuizLevel | undefined {
  return (Number(fixedLevelFor(card, [seat])) || undefined) as QuizLevel | undefined;
}

/** The level that they last had, whoever's match it was, or else the one for their age. */
export function usualLevelOf({ choices, age }: Profile): Level {
  const byAge = age ? ((AGES.indexOf(age) + 1) as QuizLevel) : 'all';
  return v.parse(v.fallback(levelSchema, byAge), Object(choices.trivia).level);
}

export function rememberLevel(profileId: string, level: Level): void {
  void changeProfile(profileId, ({ choices }) => ({
    choices: { ...choices, trivia: { ...Object(choices.trivia), level } },
  }));
}

/** Each seat has a level of its own, so one that is fixed bears on nobody else. Only so is an under-five given level 3. */
export function contestantIn(seat: Seat, chosen: Level): Contestant {
  const fixed = fixedLevelOf(seat);
  return { level: fixed ?? chosen, isUnderFive: fixed !== 3 && profileIn(seat)?.age === 'under-5' };
}
