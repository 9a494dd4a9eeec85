import type { GameCard } from '../match/card.ts';
import type { Attempt, Totals } from '../storage/schema.ts';
import type { Tables } from '../storage/tables.ts';
import { readTotals } from '../storage/totals.ts';

/** First tries by item, oldest first. */
export type Attempts = Totals['attempts'];

/** One history for each item, whichever games asked it. */
export function mergeAttempts(totals: Pick<Totals, 'attempts'>[]): Attempts {
  const merged: Record<string, Attempt[]> = {};
  for (const [item, tries] of totals.flatMap(({ attempts }) => Object.entries(attempts))) {
    merged[item] = [...(merged[item] ?? []), ...tries].sort((a, b) => a[0] - b[0]);
  }
  return merged;
}

/** A player's first tries in all those of these games that teach the subject. */
export async function readAttempts(
  tables: Tables,
  profileId: string,
  subject: GameCard['teaches'][number],
  cards: GameCard[],
): Promise<Attempts> {
  const teachers = cards.filter(({ teaches }) => teaches.includes(subject));
  return mergeAttempts(await Promise.all(teachers.map(({ id }) => readTotals(tables, profileId, id))));
}
