import type { Score } from './schema.ts';

/** The id for a score that has none of its own. It is made of the score's facts, so every device agrees on it. */
export function madeId({ playedAt, name, deck, score, total }: Omit<Score, 'profileId'>): string {
  return [playedAt, name, deck, score, total].join('|');
}

/** A match's id, which no other round can have. People number their rows, and two files may each have a 1. */
const RANDOM_ID = /^[\da-z]{21}(-[\da-z]+)*$/;

/** Tells apart rows with one id. A round is the same after its score is edited or, if this app recorded it, a rename. */
export function roundOf({ id, playedAt, name }: Omit<Score, 'profileId'>): string {
  return RANDOM_ID.test(id) ? playedAt : playedAt + name;
}
