import { useObservable } from '../../lib/observable.ts';
import type { GameCard } from '../../match/card.ts';
import { playsDecks } from '../../progress/kinds.ts';
import { settings } from '../../storage/settings.ts';

/** What a child can ask for. Beat the clock is times tables too. */
export const KINDS = ['facts', 'clock', 'quiz'] as const;
export type Kind = (typeof KINDS)[number];

/** Questions from decks belong to the games that play decks, and are hidden with them. */
export function quizGamesAmong(games: GameCard[]): GameCard[] {
  return games.filter((card) => playsDecks(card) && !settings.get().hiddenGames.includes(card.id));
}

/** The kind that is wanted, or times tables while that one is hidden. */
export function useOpenKind(wanted: Kind, games: GameCard[]): Kind {
  useObservable(settings);
  return wanted === 'quiz' && quizGamesAmong(games).length === 0 ? 'facts' : wanted;
}
