import type { Question } from '../shared/deck.ts';
import type { Random } from '../shared/random.ts';
import type { Seat } from '../shared/seats.ts';
import type { Answer } from '../shared/summary.ts';

export const SUBJECTS = ['facts', 'quiz'] as const;
export type Subject = (typeof SUBJECTS)[number];

export interface FactCard {
  kind: 'fact';
  factors: [number, number];
}

interface QuizCard {
  kind: 'question';
  /** The key that its answers are recorded under. */
  item: string;
  question: Question;
}

export type Card = FactCard | QuizCard;

export interface PracticeOptions {
  subject: Subject;
  /** What to ask, the most pressing first. */
  cards: Card[];
}

export interface PracticeState {
  seats: Seat[];
  subject: Subject;
  /** As dealt. The rest of the state refers to them by index. */
  cards: Card[];
  random: Random;
  /** What is still to be asked in this lap; the first is on the table. */
  queue: number[];
  /** The cards missed in this lap, once for each miss. */
  misses: number[];
  /** The cards that have been answered rightly, at any try. */
  solved: number[];
  /** First tries only. */
  answers: Answer[];
  /** The latest answer: a product, or the index of an option. */
  last: { card: Card; given: number } | null;
  step: 'ask' | 'review' | 'done';
  /** Counts up, and stops at the length of a round. */
  playedMs: number;
}
