import { betterChoice } from './coach.ts';
import { currentTurn, holdWins, playerOf, type PigState } from './rules.ts';
import type { Solution } from './solver.ts';

export const LEVELS = ['easy', 'steady', 'perfect'] as const;
export type Level = (typeof LEVELS)[number];

const HOLDS_AT = { easy: 8, steady: 20 };

/** Pig is solved for two players only; at a larger table Perfect plays as Steady does. */
export function playsPerfectly(state: PigState): boolean {
  const { kind, level } = playerOf(state);
  return kind === 'computer' && level === 'perfect' && state.seats.length === 2;
}

/** Only a computer that plays perfectly needs the solution. */
export function botHolds(state: PigState, solution?: Solution): boolean {
  const { points } = currentTurn(state);
  if (points === 0) return false;
  if (holdWins(state)) return true;
  if (solution && playsPerfectly(state)) return betterChoice(solution, state) === 'hold';
  return points >= HOLDS_AT[playerOf(state).level === 'easy' ? 'easy' : 'steady'];
}
