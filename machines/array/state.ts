import type { Random } from '../shared/random.ts';
import type { Seat } from '../shared/seats.ts';
import type { Answer } from '../shared/summary.ts';
import type { Dice, Rectangle, Size } from './grid.ts';

export const SMALLEST_SIDE = 6;
export const LARGEST_SIDE = 14;
/** Forfeits in a row. */
export const CHANCES = 2;
export const LONGEST_SECONDS = 99 * 60 + 59;

export const COLOURS = ['teal', 'orange', 'sky', 'pink', 'violet', 'gold'] as const;
export type Colour = (typeof COLOURS)[number];

export const FAULTS = ['too-few', 'too-many', 'scattered', 'wrong-shape'] as const;
export type Fault = (typeof FAULTS)[number];

export const ENDINGS = ['time', 'forfeits', 'filled'] as const;
export const STEPS = ['roll', 'mark', 'answer', 'pass', 'forfeit'] as const;

export interface ArrayOptions extends Size {
  /** Null for no clock. */
  seconds: number | null;
  asksProduct: boolean;
  sharedGrid: boolean;
  /** Two forfeits in a row finish a player's grid. Only Classic with ordinary dice can do without. */
  forfeitRule: boolean;
  /** Running out of room only stops a player, and the higher score wins. Otherwise the rules are Classic. */
  mostSquares?: boolean;
  /** The numbers on the first die. Left out for ordinary dice. */
  tables?: number[];
  /** One for each seat. */
  colours: Colour[];
}

export interface Block extends Rectangle {
  seat: number;
}

export interface Player {
  rolls: Dice[];
  /** First tries at each product. */
  answers: Answer[];
  forfeits: number;
  forfeitsInARow: number;
  /** This player's blocks on each grid that has been put away. */
  doneGrids?: Block[][];
}

export interface Ending {
  kind: (typeof ENDINGS)[number];
  /** Null for a draw, and for a solo loss. */
  winner: number | null;
  isDraw: boolean;
}

export interface ArrayState {
  options: ArrayOptions;
  seats: Seat[];
  players: Player[];
  /** The dice of the seat in play. */
  random: Random;
  /** The other seat's. Without it, as in older saves, both draw from `random`. */
  waitingRandom?: Random;
  botRandom: Random;
  /** On the grids that are in play. */
  blocks: Block[];
  turn: number;
  /** What the turn needs next. */
  step: (typeof STEPS)[number];
  /** The last roll, which stays until the next. */
  dice: Dice | null;
  marks: number[];
  fault: Fault | null;
  hint: Rectangle | null;
  /** This turn's wrong products. */
  guesses: number[];
  /** This turn's product has been on show, so an answer is no first try. */
  wasShown?: boolean;
  remainingMs: number | null;
  ending: Ending | null;
}
