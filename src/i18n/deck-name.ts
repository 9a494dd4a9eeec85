import builtIn from 'virtual:decks';

/** A record keeps the name that its deck had. A built-in deck goes by its name in the language on screen instead. */
export const deckName = (id: string, recorded: string): string =>
  builtIn().find((deck) => deck.id === id)?.category ?? recorded;
