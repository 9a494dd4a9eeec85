declare module 'virtual:decks' {
  const decks: import('./built-in-deck.ts').BuiltInDeck[];
  export default decks;
}
