import type { GameId } from '../../machines/shared/game.ts';
import { at } from '../../machines/shared/list.ts';
import { historyKeys, readHistory } from '../storage/results.ts';
import type { Result } from '../storage/schema.ts';
import type { Tables } from '../storage/tables.ts';

interface ResultPage {
  results: Result[];
  hasMore: boolean;
}

/**
 * The next results in these games, newest first. It merges one page from each game: filtering the list of all
 * games would cost more the longer a hidden game had been played.
 */
export async function readResults(
  tables: Tables,
  profileId: string,
  games: GameId[],
  limit: number,
  after?: Result,
): Promise<ResultPage> {
  const keyIn = (game: GameId, result: Result): string => at(historyKeys(profileId, { ...result, game }), 0);
  const pages = await Promise.all(
    games.map((game) => readHistory(tables, profileId, game, limit, after && keyIn(game, after))),
  );
  const merged = pages
    .flatMap(({ results }) => results)
    .sort((a, b) => (keyIn('', a) < keyIn('', b) ? -1 : 1));
  return {
    results: merged.slice(0, limit),
    hasMore: merged.length > limit || pages.some(({ next }) => next !== undefined),
  };
}
