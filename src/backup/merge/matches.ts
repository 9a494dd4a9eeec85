import { sum } from '../../../machines/shared/list.ts';
import { ABANDONED } from '../../../machines/shared/summary.ts';
import { groupBy } from '../../lib/group-by.ts';
import { playerKey, type Result, type Save } from '../../storage/schema.ts';
import { matchTrail, UNTRACKED } from '../../storage/trail.ts';
import { asSecondResult, matchIdOf, storyOf } from '../../storage/twin-results.ts';
import type { Children } from './children.ts';
import { best, bestOfEach } from './choose.ts';
import { claimOf, reseat, seatsIn, withSeats, type Seatings } from './seats.ts';
import { covers, furthest, joinTrails } from './trails.ts';

/** A match as one device has it. */
export type Copy = Save | Result;

export const isSave = (copy: Copy): copy is Save => !('endedAt' in copy);
const isFinished = (copy: Copy): copy is Result => !isSave(copy) && copy.ending !== ABANDONED;

export const matchOf = (copy: Copy): string => (isSave(copy) ? copy.matchId : matchIdOf(copy));

export const seatingsOf = (copies: Copy[]): Seatings =>
  copies.map((copy) => (isSave(copy) ? seatsIn(copy) : copy.seats));

function reseatAll(copies: Copy[], children: Children): Copy[] {
  const seatings = seatingsOf(copies);
  const owners = copies.filter(isSave).map(({ profileId }) => children.get(profileId)?.id ?? profileId);
  return copies.map((copy) => {
    if (isSave(copy)) {
      const profileId = best(owners, (id) => claimOf(id, children));
      return { ...withSeats(copy, (seats) => reseat(seats, seatings, children)), profileId };
    }
    const seats = reseat(copy.seats, seatings, children);
    return seats.every((seat, place) => seat === copy.seats[place]) ? copy : { ...copy, seats };
  });
}

function underMatchId(copy: Copy): Copy {
  if (isSave(copy) || copy.matchId === undefined) return copy;
  const { matchId, ...result } = copy;
  return { ...result, id: matchId };
}

/** A result under its match's id, with every player under their present id. */
function isSettled(copy: Copy, children: Children): boolean {
  return (
    !isSave(copy) &&
    copy.matchId === undefined &&
    copy.seats.every(({ profileId }) => profileId === null || children.get(profileId)?.id === profileId)
  );
}

/** Results that tell one story count once, and between them end every save that either went on from. */
function asOneResult(alike: Result[]): Result {
  const result = best(alike, ({ endedAt }) => [endedAt]);
  const trails = alike.map(matchTrail);
  return trails.every((trail) => covers(matchTrail(result), trail))
    ? result
    : { ...result, trail: joinTrails(trails) };
}

/**
 * What is left of one match's copies: each way that it was finished, and each position, saved or given up, that no
 * other copy went on from. A lone result that needs no change is passed on as the same object.
 */
export function mergeMatch(given: Copy[], children: Children): Copy[] {
  // Nearly all of a long backup.
  if (given.length === 1 && given.every((copy) => isSettled(copy, children))) return given;
  const copies = reseatAll(given, children).map(underMatchId);
  if (copies.length === 1) return copies;

  const finished = [...groupBy(copies.filter(isFinished), storyOf).values()].map(asOneResult);
  const unfinished = furthest(
    copies.filter((copy) => !isFinished(copy)),
    matchTrail,
    // At one position, giving up ends the save.
    (copy) => (isSave(copy) ? [0, copy.revision, copy.savedAt] : [1, copy.endedAt]),
  ).filter((copy) => !finished.some((result) => covers(matchTrail(result), matchTrail(copy))));

  const results = [...finished, ...unfinished.filter((copy): copy is Result => !isSave(copy))];
  const first =
    results.length > 0 && best(results, (result) => [Number(isFinished(result)), -result.endedAt]);
  return [
    ...results.map((result) => (result === first ? result : asSecondResult(result))),
    ...unfinished.filter(isSave),
  ];
}

function movesIn(save: Save): number {
  return sum(matchTrail(save).map(([step, moves]) => (step === UNTRACKED ? 0 : moves)));
}

/** The save that each player's game opens on: the match played last, where it has got furthest. */
export function savesInFront(saves: Save[]): Save[] {
  return bestOfEach(
    bestOfEach(saves, matchOf, (save) => [movesIn(save), save.savedAt]),
    ({ profileId, game }) => playerKey(profileId, game),
    ({ savedAt }) => [savedAt],
  );
}
