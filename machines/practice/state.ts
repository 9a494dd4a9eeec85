import type { Question } from '../shared/deck.ts';
import type { Random } from '../shared/random.ts';
import type { Seat } from '../shared/seats.ts';
import type { Answer } from '../shared/summary.ts';

export const SUBJECTS = ['facts', 'quiz'] as const;
export type Subject = (typeof SUBJECTS)[number];

/** The other ways to ask 7 × 8: 56 ÷ 7 = ?, and 7 × ? = 56. Both ask for the second factor. */
export const FORMS = ['division', 'missingFactor'] as const;

export interface FactCard {
  kind: 'fact';
  factors: [number, number];
  /** Without one, the product is asked. */
  form?: (typeof FORMS)[number];
}

export interface QuizCard {
  kind: 'question';
  /** The key that its answers are recorded under. */
  item: string;
  /** With its options in the order to show them. */
  question: Question;
  /** Its deck's. */
  language?: string;
}

export type Card = FactCard | QuizCard;

/** A few new facts of one difficulty. See probe.ts. */
export interface Rung {
  items: string[];
  /** Whether each fact of that difficulty that was met before this round was right at first sight. */
  earlier: boolean[];
}

export interface Clock {
  /** For each answer. Null is no limit. */
  seconds: number | null;
}

export interface PracticeOptions {
  subject: Subject;
  /** What to ask, the most pressing first. */
  cards: Card[];
  /** The times tables that the cards were chosen from, if any were. */
  tables?: number[];
  /** The easiest first. The cards of each wait until the one before is passed. */
  probe?: Rung[];
  /** Makes it Beat the clock, which asks each card once, in order. */
  clock?: Clock;
}

export interface PracticeState {
  seats: Seat[];
  subject: Subject;
  tables: number[];
  probe: Rung[];
  /** How many rungs of the probe have been passed. */
  passed: number;
  clock: Clock | null;
  /** As dealt. The rest of the state refers to them by index. */
  cards: Card[];
  random: Random;
  /** What is still to be asked in this lap; the first is on the table. */
  queue: number[];
  /** The cards missed in this lap, once for each miss. */
  misses: number[];
  /** The cards that were right when they were last asked. */
  solved: number[];
  /** First tries only, except against the clock, where every question is one. */
  answers: Answer[];
  /** How many answers there have been, at any try. */
  asked: number;
  /** The round ends after this many. Null in a round that began before there was such a limit. */
  mostAsked: number | null;
  /** The digits so far, against the clock: they are the answer if time runs out. */
  typed: string;
  /** The latest answer: a number, the index of an option, or null if time ran out with nothing typed. */
  last: { card: Card; given: number | null } | null;
  /** A review waits for the child. A breath, between questions against the clock, ends by itself. */
  step: 'ask' | 'review' | 'breath' | 'done';
  /** Play time since the step began. It too stops at the length of a round. */
  stepMs: number;
  /** Counts up, and stops at the length of a round. */
  playedMs: number;
}
