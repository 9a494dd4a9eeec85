/** `completed` is for play with nobody to beat, such as a round of a quiz. */
export const OUTCOMES = ['win', 'loss', 'draw', 'completed', 'abandoned'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** A first try at something to be learned; see `items.ts` for the keys. */
export interface Answer {
  item: string;
  right: boolean;
  /** How long it took, in play time. Left out where that says nothing of how well it is known. */
  ms?: number;
  /** It was right, but was missed when it came again in the same match. It is remembered as a miss. */
  missedLater?: true;
}

export interface SeatSummary {
  outcome: Outcome;
  /** Higher is better. */
  score: number;
  /** The faces of each throw of six-sided dice, in order. Throws of any others are counted as `otherRolls`. */
  rolls: number[][];
  answers: Answer[];
  /** The game's own tallies, such as `forfeits` or `turns`. */
  counts: Record<string, number>;
}

export interface Summary {
  /** How the match ended, in the game's own terms, or `abandoned`. */
  ending: string;
  /** Scores are comparable within a variant: a grid size, a level, a deck. */
  variant: string;
  /** The variant's name where it is a user's text, such as a deck's category. */
  title?: string;
  seats: SeatSummary[];
  /** Compact JSON for the game's own recap. A backup may hold anything here, so the game checks it as it reads. */
  details?: unknown;
  /** Its deal came from someone else and could be known beforehand, so it sets no best and is not ranked. */
  isChallenge?: true;
}

export const ABANDONED = 'abandoned';

export function rollCount({ rolls, counts }: SeatSummary): number {
  return rolls.length + (counts.otherRolls ?? 0);
}

/** The seat with the highest score, or null when that score is shared. */
export function leaderOf(scores: readonly number[]): number | null {
  const best = Math.max(...scores);
  return scores.indexOf(best) === scores.lastIndexOf(best) ? scores.indexOf(best) : null;
}

export function outcomeFor(seat: number, winner: number | null): Outcome {
  if (winner === null) return 'draw';
  return seat === winner ? 'win' : 'loss';
}
