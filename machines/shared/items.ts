import type { Question } from './deck.ts';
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

/** A round that was saved before questions had ids knows them by their wording. */
export function questionItem(deckId: string, { id, question }: Pick<Question, 'id' | 'question'>): string {
  return deckPrefix(deckId) + (id ?? hash(question));
}
