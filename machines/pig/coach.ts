import { at, replaceAt } from '../shared/list.ts';
import { bankedBy, currentTurn, finishedTurns, scoresOf, type PigState } from './rules.ts';
import { chancesAt, startChance, type Chances, type Position, type Solution } from './solver.ts';

// Everything here is for two players.

export interface Mistake extends Position, Chances {
  /** Which of the player's own turns it was, counting from 1. */
  turn: number;
  chose: keyof Chances;
  /** The chance of winning that it gave away. */
  cost: number;
}

export interface Review {
  /** The first seat's chance of winning at the start, then after each turn. */
  chances: number[];
  /** By seat; null for a player who always chose best. */
  costliest: (Mistake | null)[];
}

/** Smaller differences are rounding. */
const LEAST_COST = 1e-9;

function positionOf(scores: number[], seat: number, atRisk: number): Position {
  return { mine: at(scores, seat), theirs: at(scores, 1 - seat), atRisk };
}

/** The chances of the player who must now roll or hold. */
export function advise(solution: Solution, state: PigState): Chances {
  const { seat, points } = currentTurn(state);
  return chancesAt(solution, positionOf(scoresOf(state), seat, points));
}

/** Undefined before the turn's first roll, when there is nothing to hold. */
export function betterChoice(solution: Solution, state: PigState): keyof Chances | undefined {
  if (state.faces.length === 0) return undefined;
  const { roll, hold } = advise(solution, state);
  return hold > roll ? 'hold' : 'roll';
}

/** False for a player whose every turn began with a 1. */
export function hadChoices(state: PigState, seat: number): boolean {
  return finishedTurns(state).some((turn) => turn.seat === seat && turn.points > 0);
}

export function review(solution: Solution, state: PigState): Review {
  let scores = [0, 0];
  const costliest: Review['costliest'] = [null, null];
  const firstSeatsChance = (seat: number): number => {
    const { mine, theirs } = positionOf(scores, seat, 0);
    const chance = theirs >= solution.goal ? 0 : startChance(solution, mine, theirs);
    return seat === 0 ? chance : 1 - chance;
  };
  const chances = [firstSeatsChance(state.starter)];

  finishedTurns(state).forEach((played, index) => {
    const { seat, faces } = played;
    const turn = Math.floor(index / 2) + 1;
    let atRisk = 0;
    // Every face but a 1 was followed by a choice.
    faces.forEach((face, roll) => {
      if (face === 1) return;
      atRisk += face;
      const position = positionOf(scores, seat, atRisk);
      const choices = chancesAt(solution, position);
      const chose = roll === faces.length - 1 ? 'hold' : 'roll';
      const cost = Math.max(choices.roll, choices.hold) - choices[chose];
      if (cost > (costliest[seat]?.cost ?? LEAST_COST)) {
        costliest[seat] = { ...position, ...choices, turn, chose, cost };
      }
    });
    scores = replaceAt(scores, seat, at(scores, seat) + bankedBy(played));
    chances.push(firstSeatsChance(1 - seat));
  });
  return { chances, costliest };
}

/** The chance at the start, once both have had their first turn, their second and so on, and at the end. */
export function byRound(chances: number[]): number[] {
  return chances.filter((_, index) => index % 2 === 0 || index === chances.length - 1);
}
