import type { GameId } from '../../machines/shared/game.ts';
import { dayKey, linesIn, listHistory } from './history.ts';
import { playerKey, type GameRules, type Result } from './schema.ts';
import { putScore, scoresOf } from './scores.ts';
import { descending, type Tables } from './tables.ts';
import { buildTotals, readTotals } from './totals.ts';

/** In place of a game, in a player's history: every game. */
export const ALL_GAMES = '*';

export function profileIdsIn(result: Result): string[] {
  return [...new Set(result.seats.flatMap((seat) => seat.profileId ?? []))];
}

const prefixesFor = (profileId: string, game: GameId): string[] =>
  [game, ALL_GAMES].map((list) => `${playerKey(profileId, list)}/`);

export const historyLine = ({ endedAt, id }: Result): string => `${descending(endedAt)}/${id}`;

/** Where a result is listed for one player: under its game and under all games, newest first. */
export function historyKeys(profileId: string, result: Result): string[] {
  return prefixesFor(profileId, result.game).map((prefix) => prefix + historyLine(result));
}

/** The keys of the rows of history that hold its line. */
export function dayKeys(profileId: string, { game, endedAt }: Result): string[] {
  return prefixesFor(profileId, game).map((prefix) => dayKey(prefix, endedAt));
}

/** The `after` for a page of history that begins with what ended at this time or before. */
export function historyFrom(profileId: string, game: GameId, time: number): string {
  return `${playerKey(profileId, game)}/${descending(time)}`;
}

/** Stores a result, and adds it to the scores and to each of its players' history and totals. */
export async function addResult(tables: Tables, result: Result, games: GameRules[]): Promise<void> {
  tables.put('results', result.id, result);
  for (const score of scoresOf(result, games)) putScore(tables, score);
  for (const profileId of profileIdsIn(result)) {
    for (const key of dayKeys(profileId, result)) {
      tables.put('history', key, [...linesIn(await tables.get('history', key)), historyLine(result)].sort());
    }
    const before = await readTotals(tables, profileId, result.game);
    tables.put('totals', playerKey(profileId, result.game), buildTotals(profileId, [result], games, before));
  }
}

export interface HistoryPage {
  results: Result[];
  /** Pass it as `after` for the next page; undefined on the last. */
  next: string | undefined;
}

/** A player's results, newest first. It costs the same however long the history is. */
export async function readHistory(
  tables: Tables,
  profileId: string,
  game: GameId,
  limit: number,
  after?: string,
): Promise<HistoryPage> {
  const prefix = `${playerKey(profileId, game)}/`;
  const entries = await listHistory(tables, { prefix, after, limit: limit + 1 });
  const results = await Promise.all(entries.slice(0, limit).map(([, id]) => tables.get('results', id)));
  return {
    results: results.filter((result) => result !== undefined),
    next: entries.length > limit ? entries[limit - 1]?.[0] : undefined,
  };
}
