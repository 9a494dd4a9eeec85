import { observable } from '../lib/observable.ts';

/** The deck whose Play was pressed, until the game has opened on it or has asked about a round that is in the way. */
export const requestedDeck = observable<{ id: string; category: string } | null>(null);
