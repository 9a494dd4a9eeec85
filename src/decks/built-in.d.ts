declare module 'virtual:decks' {
  const decks: import('../build/decks.ts').BuiltInDeck[];
  export default decks;
}
