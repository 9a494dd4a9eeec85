declare module 'virtual:decks' {
  export default function decks(): import('./built-in-deck.ts').BuiltInDeck[];
}
