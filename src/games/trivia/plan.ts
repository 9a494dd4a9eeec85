import type { Deck } from '../../../machines/shared/deck.ts';
import {
  playAgainOptions,
  roundOptions,
  type Length,
  type TriviaOptions,
  type TriviaState,
} from '../../../machines/trivia/rules.ts';
import { loadDeck } from '../../decks/decks.ts';
import { CannotStart } from '../../match/game.ts';
import { t } from './text.ts';

/** Undefined if the deck is gone, empty or out of reach. */
async function playableDeck(id: string): Promise<Deck | undefined> {
  const deck = await loadDeck(id).catch(() => undefined);
  return deck?.questions.length ? deck : undefined;
}

export async function planRound(deckId: string, length: Length): Promise<TriviaOptions> {
  const deck = await playableDeck(deckId);
  if (!deck) throw new CannotStart(t('setup.notOpened'));
  return roundOptions(deckId, deck, length);
}

export async function planAnotherRound(state: TriviaState): Promise<TriviaOptions> {
  return playAgainOptions(state, await playableDeck(state.round.deckId));
}
