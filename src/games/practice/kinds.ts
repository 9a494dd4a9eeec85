import { useObservable } from '../../lib/observable.ts';
import type { GameTile } from '../../match/tile.ts';
import { playsDecks } from '../../progress/kinds.ts';
import { settings } from '../../storage/settings.ts';

/** What a child can ask for. Beat the clock is times tables too. */
export const KINDS = ['facts', 'clock', 'quiz'] as const;
export type Kind = (typeof KINDS)[number];

/** Questions from decks belong to the games that play decks, and are hidden with them. */
export function quizGamesAmong(games: GameTile[]): GameTile[] {
  return games.filter((game) => playsDecks(game) && !settings.get().hiddenGames.includes(game.id));
}

/** The kind that is wanted, or times tables while that one is hidden. */
export function useOpenKind(wanted: Kind, games: GameTile[]): Kind {
  useObservable(settings);
  return wanted === 'quiz' && quizGamesAmong(games).length === 0 ? 'facts' : wanted;
}
