import type { GameId } from '../../../machines/shared/game.ts';
import { listHistory } from '../../storage/history.ts';
import { playerKey } from '../../storage/schema.ts';
import type { Tables } from '../../storage/tables.ts';
import { readTotals } from '../../storage/totals.ts';
import { countsIn, NO_ROLLS, withThrows, type Counts } from './counts.ts';

export const SPANS = ['last', 'three', 'all'] as const;
export type Span = (typeof SPANS)[number];

/** How far back results are read, which keeps the screen quick however long the history is. */
export const MOST_GAMES_READ = 500;
const GAMES_AT_A_TIME = 25;

/** These players' own rolls in these games: never the computer's or a guest's. */
export interface RollFilter {
  players: string[];
  games: GameId[];
}

export interface RealRolls {
  counts: Counts;
  /** There are earlier games, which were not read. */
  isCut: boolean;
}

export async function readAllTime(tables: Tables, { players, games }: RollFilter): Promise<Counts> {
  const totals = players.flatMap((player) => games.map((game) => readTotals(tables, player, game)));
  return countsIn(await Promise.all(totals));
}

/** Newest first, with a shared match once. There is one more than will be read, if there are that many. */
async function latestResultIds(tables: Tables, { players, games }: RollFilter): Promise<string[]> {
  const limit = MOST_GAMES_READ + 1;
  let latest = new Map<string, string>();
  for (const prefix of players.flatMap((player) => games.map((game) => `${playerKey(player, game)}/`))) {
    // What follows the prefix is the result's time and id, and is the same in every player's history.
    for (const [key, id] of await listHistory(tables, { prefix, limit })) {
      latest.set(key.slice(prefix.length), id);
    }
    latest = new Map([...latest].sort(([a], [b]) => (a < b ? -1 : 1)).slice(0, limit));
  }
  return [...latest.values()];
}

/**
 * The latest games that had rolls, counted in the order of play. A result keeps each seat's throws in order but not
 * how the seats took turns, so in a shared match one player's follow the other's.
 */
export async function readInOrder(tables: Tables, filter: RollFilter, span: Span): Promise<RealRolls> {
  const wanted = { last: 1, three: 3, all: MOST_GAMES_READ }[span];
  const ids = await latestResultIds(tables, filter);
  const unread = ids.slice(0, MOST_GAMES_READ);
  const games: number[][][] = [];
  while (unread.length > 0 && games.length < wanted) {
    const page = await Promise.all(unread.splice(0, GAMES_AT_A_TIME).map((id) => tables.get('results', id)));
    for (const result of page) {
      const seats = result?.seats.filter(({ profileId }) => profileId && filter.players.includes(profileId));
      const throws = seats?.flatMap(({ rolls }) => rolls) ?? [];
      if (throws.length > 0) games.push(throws);
    }
  }
  return {
    counts: withThrows(NO_ROLLS, games.slice(0, wanted).reverse().flat()),
    isCut: ids.length > MOST_GAMES_READ && (span === 'all' || games.length < wanted),
  };
}
