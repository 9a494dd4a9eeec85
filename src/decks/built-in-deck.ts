import type { DeckFacts } from './facts.ts';

/** A deck that ships with the app, as the build lists it in `virtual:decks`. */
export interface BuiltInDeck extends DeckFacts {
  /** The file's name without its ending. Scores refer to a deck by it. */
  id: string;
  /** The native file to fetch, in the language on screen. */
  url: string;
}
