import type { GameTile } from '../match/tile.ts';
import type { Attempt, Totals } from '../storage/schema.ts';
import type { Tables } from '../storage/tables.ts';
import { inThePast, readTotalsAsOf } from './wrong-clock.ts';

/** First tries by item, oldest first, and none in the future. */
export type Attempts = Map<string, Attempt[]>;

/** One history for each item, whichever games asked it. */
export function mergeAttempts(totals: Pick<Totals, 'attempts'>[], now: number): Attempts {
  const merged: Attempts = new Map();
  for (const [item, tries] of totals.flatMap(({ attempts }) => Object.entries(attempts))) {
    merged.set(item, [...(merged.get(item) ?? []), ...tries]);
  }
  return new Map([...merged].map(([item, tries]) => [item, inThePast(tries, now)]));
}

/** A player's first tries in all those of these games that teach the subject. */
export async function readAttempts(
  tables: Tables,
  profileId: string,
  subject: GameTile['teaches'][number],
  games: GameTile[],
  now: number,
): Promise<Attempts> {
  const teachers = games.filter(({ teaches }) => teaches.includes(subject));
  const totals = await Promise.all(teachers.map(({ id }) => readTotalsAsOf(tables, profileId, id, now)));
  return mergeAttempts(totals, now);
}
