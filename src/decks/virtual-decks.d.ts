declare module 'virtual:decks' {
  export default function decks(): import('./facts.ts').BuiltInDeck[];
}
