import { hash } from './hash.ts';

// Keys of the things a child learns. They are stored in results, so they never change.

/** 3 × 4 and 4 × 3 are one fact. */
export function factItem(a: number, b: number): string {
  return `fact:${Math.min(a, b)}x${Math.max(a, b)}`;
}

/** What the keys of all a deck's questions start with. */
export function deckPrefix(deckId: string): string {
  return `quiz:${deckId}:`;
}

/** By its wording, so a question keeps its history when its deck is reordered. */
export function questionItem(deckId: string, question: string): string {
  return deckPrefix(deckId) + hash(question);
}
