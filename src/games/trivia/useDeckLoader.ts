import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Deck } from '../../../machines/shared/deck.ts';
import { loadDeck } from '../../decks/decks.ts';

type DeckLoader = (id: string, then: (deck: Deck | undefined) => void) => void;

/**
 * Loads a deck to play: undefined if it is gone, empty or out of reach. Only the latest request is answered,
 * and none after the screen is left, so a slow deck cannot start a round behind the player's back.
 */
export function useDeckLoader(): DeckLoader {
  const latest = useRef(0);
  useLayoutEffect(() => () => void latest.current++, []);
  return (id, then) => {
    const request = ++latest.current;
    void loadDeck(id)
      .catch(() => undefined)
      .then((deck) => request === latest.current && then(deck?.questions.length ? deck : undefined));
  };
}
