/** A deck that ships with the app, as the build lists it in `virtual:decks`. */
export interface BuiltInDeck {
  /** The file's name without its ending. Scores refer to a deck by it. */
  id: string;
  category: string;
  size: number;
  /** The native file to fetch from `decks/`. */
  file: string;
}
