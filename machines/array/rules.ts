import { factItem } from '../shared/items.ts';
import { at, replaceAt, sum } from '../shared/list.ts';
import { rollDice, seedRandom } from '../shared/random.ts';
import type { Seat } from '../shared/seats.ts';
import { leaderOf } from '../shared/summary.ts';
import {
  gridWith,
  isEmptySquare,
  isFull,
  placesFor,
  rectangleAround,
  squaresOf,
  type Dice,
  type Grid,
} from './grid.ts';
import type { ArrayOptions, ArrayState, Block, Ending, Fault, Player } from './state.ts';

const FORFEITS_TO_LOSE = 2;

export function begin(options: ArrayOptions, seats: Seat[], seed: number, starter: number): ArrayState {
  return {
    options,
    seats,
    players: seats.map(() => ({ rolls: [], answers: [], forfeits: 0, forfeitsInARow: 0 })),
    random: seedRandom(seed),
    botRandom: seedRandom(seed, 'bot'),
    blocks: [],
    turn: starter,
    step: 'roll',
    dice: null,
    marks: [],
    fault: null,
    hint: null,
    guesses: [],
    remainingMs: options.seconds === null ? null : options.seconds * 1000,
    ending: null,
  };
}

/** The blocks on the grid that this seat plays on. */
export function blocksOnGridOf(state: ArrayState, seat: number): Block[] {
  return state.options.sharedGrid ? state.blocks : state.blocks.filter((block) => block.seat === seat);
}

export function gridInPlay(state: ArrayState): Grid {
  return gridWith(state.options, blocksOnGridOf(state, state.turn));
}

export function scoresOf({ seats, blocks }: ArrayState): number[] {
  return seats.map((_, seat) =>
    sum(blocks.map((block) => (block.seat === seat ? block.height * block.width : 0))),
  );
}

export function diceOf({ dice }: ArrayState): Dice {
  if (!dice) throw new Error('Nothing has been rolled');
  return dice;
}

export function productOf(state: ArrayState): number {
  const [a, b] = diceOf(state);
  return a * b;
}

/** Whether the seat in play is asked the product of each block. */
export function asksProduct({ options, seats, turn }: ArrayState): boolean {
  return options.asksProduct && at(seats, turn).kind === 'person';
}

function withPlayer(state: ArrayState, change: (player: Player) => Partial<Player>): ArrayState {
  const player = at(state.players, state.turn);
  return { ...state, players: replaceAt(state.players, state.turn, { ...player, ...change(player) }) };
}

function onScore(state: ArrayState, kind: Ending['kind']): Ending {
  const scores = scoresOf(state);
  // Solo, the opponent is the part of the grid still empty.
  if (scores.length === 1) scores.push(state.options.rows * state.options.columns - at(scores, 0));
  const leader = leaderOf(scores);
  return {
    kind,
    winner: leader !== null && leader < state.seats.length ? leader : null,
    isDraw: leader === null,
  };
}

/** Rolls, and sees at once whether the roll fits anywhere. */
export function roll(state: ArrayState): ArrayState {
  const [faces, random] = rollDice(state.random, 2);
  const dice: Dice = [at(faces, 0), at(faces, 1)];
  const rolled = withPlayer({ ...state, random, dice, guesses: [] }, ({ rolls }) => ({
    rolls: [...rolls, dice],
  }));
  return placesFor(gridInPlay(state), dice).length > 0 ? { ...rolled, step: 'mark' } : forfeit(rolled);
}

function forfeit(before: ArrayState): ArrayState {
  const state = withPlayer({ ...before, step: 'forfeit' }, ({ forfeits, forfeitsInARow }) => ({
    forfeits: forfeits + 1,
    forfeitsInARow: forfeitsInARow + 1,
  }));
  const hasLost =
    state.options.forfeitRule && at(state.players, state.turn).forfeitsInARow >= FORFEITS_TO_LOSE;
  const winner = state.seats.length > 1 ? 1 - state.turn : null;
  return hasLost ? { ...state, ending: { kind: 'forfeits', winner, isDraw: false } } : state;
}

export function withMarks(state: ArrayState, marks: number[]): ArrayState {
  return { ...state, marks, fault: null };
}

export function toggleMark(state: ArrayState, square: number): ArrayState {
  const { marks } = state;
  return withMarks(
    state,
    marks.includes(square) ? marks.filter((mark) => mark !== square) : [...marks, square],
  );
}

/** A drag of the rolled size is a whole answer, and replaces the marks. Any other adds, so a slip loses nothing. */
export function markArea(state: ArrayState, from: number, to: number): ArrayState {
  const { columns } = state.options;
  const grid = gridInPlay(state);
  const [a, b] = diceOf(state);
  const dragged = squaresOf(rectangleAround([from, to], columns), columns).filter((square) =>
    isEmptySquare(grid, square),
  );
  return withMarks(state, dragged.length === a * b ? dragged : [...new Set([...state.marks, ...dragged])]);
}

/** Why distinct marked squares are not the rolled array, or null if they are. */
export function faultOf(marks: number[], [a, b]: Dice, columns: number): Fault | null {
  if (marks.length < a * b) return 'too-few';
  if (marks.length > a * b) return 'too-many';
  const { height, width } = rectangleAround(marks, columns);
  if (height * width !== marks.length) return 'scattered';
  return height === a || height === b ? null : 'wrong-shape';
}

/** Turns sound marks into a block. */
export function place(before: ArrayState): ArrayState {
  const { options, turn, marks, blocks } = before;
  const block = { ...rectangleAround(marks, options.columns), seat: turn };
  const state = withPlayer(
    {
      ...before,
      blocks: [...blocks, block],
      marks: [],
      fault: null,
      hint: null,
      step: asksProduct(before) ? 'answer' : 'pass',
    },
    () => ({ forfeitsInARow: 0 }),
  );
  if (!isFull(gridInPlay(state))) return state;
  return {
    ...state,
    ending: options.sharedGrid ? onScore(state, 'filled') : { kind: 'filled', winner: turn, isDraw: false },
  };
}

/** A wrong product costs nothing; only the first try is recorded. */
export function answer(before: ArrayState, product: number): ArrayState {
  const [a, b] = diceOf(before);
  const right = product === productOf(before);
  const state =
    before.guesses.length > 0
      ? before
      : withPlayer(before, ({ answers }) => ({ answers: [...answers, { item: factItem(a, b), right }] }));
  return right ? { ...state, step: 'pass' } : { ...state, guesses: [...state.guesses, product] };
}

export function passTurn(state: ArrayState): ArrayState {
  return { ...state, turn: (state.turn + 1) % state.seats.length, step: 'roll' };
}

export function tick(state: ArrayState, ms: number): ArrayState {
  const remainingMs = Math.max(0, (state.remainingMs ?? 0) - ms);
  if (remainingMs > 0) return { ...state, remainingMs };
  return {
    ...state,
    remainingMs,
    marks: [],
    fault: null,
    hint: null,
    step: 'pass',
    ending: onScore(state, 'time'),
  };
}
