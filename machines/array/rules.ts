import { factItem } from '../shared/items.ts';
import { at, replaceAt, sum } from '../shared/list.ts';
import { seedRandom } from '../shared/random.ts';
import type { Seat } from '../shared/seats.ts';
import { leaderOf } from '../shared/summary.ts';
import { choosePlace } from './bot.ts';
import { facesFor, seedOfSeat, throwDice } from './dice.ts';
import { gridWith, isFull, placesFor, rectangleAround, squaresOf, type Dice, type Grid } from './grid.ts';
import type { Marking } from './marks.ts';
import { gridCount, squaresInAll, starScores } from './options.ts';
import {
  CHANCES,
  type ArrayOptions,
  type ArrayState,
  type Block,
  type Ending,
  type Player,
} from './state.ts';

export function begin(options: ArrayOptions, seats: Seat[], seed: number, starter: number): ArrayState {
  return {
    options,
    seats,
    players: seats.map(() => ({ rolls: [], answers: [], forfeits: 0, forfeitsInARow: 0 })),
    random: seedRandom(seedOfSeat(seed, starter)),
    ...(seats.length > 1 && { waitingRandom: seedRandom(seedOfSeat(seed, 1 - starter)) }),
    botRandom: seedRandom(seed, 'bot'),
    blocks: [],
    turn: starter,
    step: 'roll',
    dice: null,
    marks: [],
    fault: null,
    hint: null,
    guesses: [],
    wasShown: false,
    remainingMs: options.seconds === null ? null : options.seconds * 1000,
    ending: null,
  };
}

/** The seats that play on this seat's grid. */
function seatsOnGridOf({ options, seats }: ArrayState, seat: number): number[] {
  return options.sharedGrid ? seats.map((_, each) => each) : [seat];
}

/** The blocks on the grid that this seat plays on. */
export function blocksOnGridOf(state: ArrayState, seat: number): Block[] {
  return state.options.sharedGrid ? state.blocks : state.blocks.filter((block) => block.seat === seat);
}

/** The blocks on each grid that this seat has had, with the one in play last. */
export function gridsOf(state: ArrayState, seat: number): Block[][] {
  const doneBy = (each: number): Block[][] => at(state.players, each).doneGrids ?? [];
  const done = doneBy(seat).map((_, grid) =>
    seatsOnGridOf(state, seat).flatMap((each) => at(doneBy(each), grid)),
  );
  return [...done, blocksOnGridOf(state, seat)];
}

export function gridInPlay(state: ArrayState): Grid {
  return gridWith(state.options, blocksOnGridOf(state, state.turn));
}

export function scoresOf({ players, blocks }: ArrayState): number[] {
  return players.map(({ doneGrids = [] }, seat) =>
    sum(
      [...doneGrids.flat(), ...blocks].map((block) => (block.seat === seat ? block.height * block.width : 0)),
    ),
  );
}

/** The block whose product is being asked. */
export function askedBlock({ blocks }: ArrayState): Block {
  return at(blocks, blocks.length - 1);
}

/** The match as it may be shown: without a block whose product is still being asked. */
export function onShow(state: ArrayState): ArrayState {
  return state.step === 'answer' ? { ...state, blocks: state.blocks.slice(0, -1) } : state;
}

/** Most squares played alone earns stars, and is never lost. */
export function playsForStars({ options, seats }: Pick<ArrayState, 'options' | 'seats'>): boolean {
  return options.mostSquares === true && seats.length === 1;
}

export function starsOf(state: ArrayState): number {
  return 1 + starScores(state.options).filter((needed) => at(scoresOf(state), 0) >= needed).length;
}

/** Whether this seat can do no more on its grid. */
export function isStopped(state: ArrayState, seat: number): boolean {
  const { options, players } = state;
  if (options.forfeitRule && at(players, seat).forfeitsInARow >= CHANCES) return true;
  return isFull(gridWith(options, blocksOnGridOf(state, seat)));
}

function isOnLastGrid(state: ArrayState, seat: number): boolean {
  return gridsOf(state, seat).length === gridCount(state.options);
}

/** Whether this seat has had its last turn. */
function isOut(state: ArrayState, seat: number): boolean {
  return isStopped(state, seat) && isOnLastGrid(state, seat);
}

/** Whether the grid in play is finished, with another to come. */
export function needsFreshGrid(state: ArrayState): boolean {
  const { turn } = state;
  return !isOnLastGrid(state, turn) && seatsOnGridOf(state, turn).every((seat) => isStopped(state, seat));
}

/** Whether the other player has stopped, and left the seat in play to go on. */
export function playsOnAlone(state: ArrayState): boolean {
  return state.seats.length > 1 && isStopped(state, 1 - state.turn);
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
  if (playsForStars(state)) return { kind, winner: 0, isDraw: false };
  const scores = scoresOf(state);
  // Solo, the opponent is the part of the grid still empty.
  if (scores.length === 1) scores.push(squaresInAll(state.options) - at(scores, 0));
  const leader = leaderOf(scores);
  return {
    kind,
    winner: leader !== null && leader < state.seats.length ? leader : null,
    isDraw: leader === null,
  };
}

/** The ending, if any, once the seat in play has forfeited or has placed a block. */
function endingAfter(state: ArrayState, kind: 'forfeits' | 'filled'): Ending | null {
  const { options, seats, turn } = state;
  if (!isOut(state, turn)) return null;
  if (options.mostSquares) return seats.every((_, seat) => isOut(state, seat)) ? onScore(state, kind) : null;
  if (kind === 'forfeits') return { kind, winner: seats.length > 1 ? 1 - turn : null, isDraw: false };
  return options.sharedGrid ? onScore(state, kind) : { kind, winner: turn, isDraw: false };
}

/** Rolls, and sees at once whether the roll fits anywhere. */
export function roll(state: ArrayState): ArrayState {
  const [dice, random] = throwDice(state.random, facesFor(state.options.tables));
  const rolled = withPlayer({ ...state, random, dice, guesses: [], wasShown: false }, ({ rolls }) => ({
    rolls: [...rolls, dice],
  }));
  return placesFor(gridInPlay(state), dice).length > 0 ? { ...rolled, step: 'mark' } : forfeit(rolled);
}

function forfeit(before: ArrayState): ArrayState {
  const state = withPlayer({ ...before, step: 'forfeit' }, ({ forfeits, forfeitsInARow }) => ({
    forfeits: forfeits + 1,
    forfeitsInARow: forfeitsInARow + 1,
  }));
  return { ...state, ending: endingAfter(state, 'forfeits') };
}

export function withMarks(state: ArrayState, marks: number[]): ArrayState {
  return { ...state, marks, fault: null };
}

export function markingOf(state: ArrayState): Marking {
  const { marks, options } = state;
  return { grid: gridInPlay(state), dice: diceOf(state), marks, byCorners: options.tables !== undefined };
}

export function markForComputer(state: ArrayState): ArrayState {
  const { seats, turn, options } = state;
  const [area, botRandom] = choosePlace(
    gridInPlay(state),
    diceOf(state),
    at(seats, turn).level,
    state.botRandom,
    facesFor(options.tables),
  );
  return { ...state, marks: squaresOf(area, options.columns), botRandom };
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
  return { ...state, ending: endingAfter(state, 'filled') };
}

/** A wrong product costs nothing; only the first try is recorded. */
export function answer(before: ArrayState, product: number): ArrayState {
  const [a, b] = diceOf(before);
  const right = product === productOf(before);
  const state =
    before.guesses.length > 0 || before.wasShown
      ? before
      : withPlayer(before, ({ answers }) => ({ answers: [...answers, { item: factItem(a, b), right }] }));
  return right ? { ...state, step: 'pass' } : { ...state, guesses: [...state.guesses, product] };
}

/** Puts the grid in play away. Whoever played on it has both chances again. */
function withFreshGrid(state: ArrayState): ArrayState {
  const moving = seatsOnGridOf(state, state.turn);
  const players = state.players.map((player, seat) => {
    if (!moving.includes(seat)) return player;
    const theirs = state.blocks.filter((block) => block.seat === seat);
    return { ...player, forfeitsInARow: 0, doneGrids: [...(player.doneGrids ?? []), theirs] };
  });
  return { ...state, players, blocks: state.blocks.filter(({ seat }) => !moving.includes(seat)) };
}

export function passTurn(before: ArrayState): ArrayState {
  const state = needsFreshGrid(before) ? withFreshGrid(before) : before;
  const turn = playsOnAlone(state) ? state.turn : (state.turn + 1) % state.seats.length;
  const { random, waitingRandom } = state;
  const handedOver = turn !== state.turn && waitingRandom && { random: waitingRandom, waitingRandom: random };
  return { ...state, ...handedOver, turn, step: 'roll' };
}

/** A computer's turn from its roll to its end, in one step. */
export function playWholeTurn(before: ArrayState): ArrayState {
  const rolled = roll(before);
  const state = rolled.step === 'mark' ? place(markForComputer(rolled)) : rolled;
  return state.ending ? state : passTurn(state);
}

/** When time runs out, marks are lost. A block that is placed counts, and its question is dropped. */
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
