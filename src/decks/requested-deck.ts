import { observable } from '../lib/observable.ts';

interface DeckRequest {
  id: string;
  category: string;
  /** The player has given up another round for it, and need not press Start as well. */
  startsAtOnce?: boolean;
}

/** The deck whose Play was pressed, until the game has opened on it or has asked about a round that is in the way. */
export const requestedDeck = observable<DeckRequest | null>(null);
