import type { Subject } from '../../../machines/practice/state.ts';
import { useObservable } from '../../lib/observable.ts';
import type { GameCard } from '../../match/card.ts';
import { playsDecks } from '../../progress/kinds.ts';
import { settings } from '../../storage/settings.ts';

// Questions from decks belong to the games that play decks, and are hidden with them.

export function quizGamesAmong(games: GameCard[]): GameCard[] {
  return games.filter((card) => playsDecks(card) && !settings.get().hiddenGames.includes(card.id));
}

/** The subject that is wanted, or times tables while that one is hidden. */
export function useOpenSubject(wanted: Subject, games: GameCard[]): Subject {
  useObservable(settings);
  return quizGamesAmong(games).length > 0 ? wanted : 'facts';
}
