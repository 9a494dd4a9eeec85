import * as v from 'valibot';
import { answerSchema, listOf, randomSchema, saveParser, seatSchema, wholeNumber } from '../shared/save.ts';
import { timesTablesSchema } from '../shared/times-tables.ts';
import { facesFor } from './dice.ts';
import { fits, gridWith, isEmptySquare, placesFor } from './grid.ts';
import { faultOf } from './marks.ts';
import { gridCount } from './options.ts';
import { gridInPlay, gridsOf, productOf, scoresOf } from './rules.ts';
import {
  COLOURS,
  ENDINGS,
  FAULTS,
  LARGEST_SIDE,
  LONGEST_SECONDS,
  SMALLEST_SIDE,
  STEPS,
  type ArrayState,
} from './state.ts';

const sideSchema = wholeNumber(SMALLEST_SIDE, LARGEST_SIDE);
const secondsSchema = wholeNumber(1, LONGEST_SECONDS);

const count = wholeNumber();
const seatNumber = wholeNumber(0, 1);
const position = wholeNumber(0, LARGEST_SIDE);
const face = wholeNumber(1, 12);
const dice = v.tuple([face, face]);
const rectangle = { row: position, column: position, height: face, width: face };
const blockList = v.array(v.object({ ...rectangle, seat: seatNumber }));

function blocksFit(state: ArrayState, seat: number): boolean {
  const grids = gridsOf(state, seat);
  return (
    grids.length <= gridCount(state.options) &&
    grids.every((blocks) =>
      blocks.every((block, index) => fits(gridWith(state.options, blocks.slice(0, index)), block)),
    )
  );
}

function rollsAreOfItsDice({ options, players }: ArrayState): boolean {
  const [first, second] = facesFor(options.tables);
  return players.every(({ rolls }) => rolls.every(([a, b]) => first.includes(a) && second.includes(b)));
}

function isPlayable(state: ArrayState): boolean {
  const { seats, players, options, turn, step, dice: rolled, marks, blocks } = state;
  if (turn >= seats.length || players.length !== seats.length || options.colours.length < seats.length)
    return false;
  if (!seats.every((_, seat) => blocksFit(state, seat)) || blocks.some(({ seat }) => seat >= seats.length))
    return false;
  if (!rollsAreOfItsDice(state)) return false;
  if (step === 'answer') return rolled !== null && blocks.length > 0;
  if (step !== 'mark') return marks.length === 0;
  const grid = gridInPlay(state);
  return (
    rolled !== null &&
    placesFor(grid, rolled).length > 0 &&
    marks.every((mark, index) => isEmptySquare(grid, mark) && marks.indexOf(mark) === index) &&
    (seats[turn]?.kind === 'person' || marks.length === 0 || faultOf(marks, rolled, options.columns) === null)
  );
}

const fields: v.GenericSchema<unknown, ArrayState> = v.object({
  options: v.object({
    rows: sideSchema,
    columns: sideSchema,
    seconds: v.nullable(secondsSchema),
    asksProduct: v.boolean(),
    sharedGrid: v.boolean(),
    forfeitRule: v.boolean(),
    mostSquares: v.optional(v.boolean()),
    tables: v.optional(v.pipe(timesTablesSchema, v.minLength(1))),
    colours: v.array(v.picklist(COLOURS)),
  }),
  seats: listOf(seatSchema, 1, 2),
  players: v.array(
    v.object({
      rolls: v.array(dice),
      answers: v.array(answerSchema),
      forfeits: count,
      forfeitsInARow: count,
      doneGrids: v.optional(v.array(blockList)),
    }),
  ),
  random: randomSchema,
  waitingRandom: v.optional(randomSchema),
  botRandom: randomSchema,
  blocks: blockList,
  turn: seatNumber,
  step: v.picklist(STEPS),
  dice: v.nullable(dice),
  marks: v.array(count),
  fault: v.nullable(v.picklist(FAULTS)),
  hint: v.nullable(v.object(rectangle)),
  guesses: v.array(count),
  wasShown: v.optional(v.boolean()),
  remainingMs: v.nullable(count),
  ending: v.nullable(
    v.object({ kind: v.picklist(ENDINGS), winner: v.nullable(seatNumber), isDraw: v.boolean() }),
  ),
});

/** Version 1 gave the product away in two of its faults, and as the score of a player's first block. */
function fromVersion1(state: ArrayState): ArrayState {
  const { step, fault, turn } = state;
  const wasTheScore = step === 'answer' && scoresOf(state)[turn] === productOf(state);
  return wasTheScore || fault === 'too-few' || fault === 'too-many' ? { ...state, wasShown: true } : state;
}

const version2 = v.pipe(fields, v.check(isPlayable));

export const parse = saveParser({ 1: v.pipe(version2, v.transform(fromVersion1)), 2: version2 });
