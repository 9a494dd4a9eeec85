import { isHiddenFor } from '../../match/hidden-games.ts';
import type { GameTile } from '../../match/tile.ts';
import { playsDecks } from '../../progress/kinds.ts';
import type { Profile } from '../../storage/schema.ts';

/** What a child can ask for. Beat the clock is times tables too. */
export const KINDS = ['facts', 'clock', 'quiz'] as const;
export type Kind = (typeof KINDS)[number];

/** Questions from decks belong to the games that play decks, and are hidden with them. */
export function quizGamesAmong(games: GameTile[], player: Profile): GameTile[] {
  return games.filter((game) => playsDecks(game) && !isHiddenFor(player, game));
}

/** The kind that is wanted, or times tables while that one is hidden. */
export function openKind(wanted: Kind, games: GameTile[], player: Profile): Kind {
  return wanted === 'quiz' && quizGamesAmong(games, player).length === 0 ? 'facts' : wanted;
}
