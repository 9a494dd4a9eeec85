import { hash } from '../../machines/shared/hash.ts';
import { ABANDONED } from '../../machines/shared/summary.ts';
import type { Result } from './schema.ts';
import { matchTrail } from './trail.ts';

// A match that a backup carried to a second device may end on both. If it went two ways it is two results.

export const matchIdOf = ({ id, matchId = id }: Result): string => matchId;

/** How the match went, whenever it was played. Two results of one match with the same story are one. */
export function storyOf(result: Result): string {
  const seats = result.seats.map(({ outcome, score, rolls, answers, counts }) => [
    outcome,
    score,
    rolls,
    answers.map(({ item, right, missedLater }) => [item, missedLater ? 'missedLater' : right]),
    Object.entries(counts).sort(),
  ]);
  return JSON.stringify([result.ending, seats, result.ending === ABANDONED && matchTrail(result)]);
}

/** The result under an id that leaves the match's own to another. Every device gives it the same one. */
export function asSecondResult(result: Result): Result {
  const matchId = matchIdOf(result);
  return { ...result, id: `${matchId.slice(0, 90)}-${hash(storyOf(result))}`, matchId };
}
