import { and, assertEvent, assign, not, setup } from 'xstate';
import type { ConcludeEvent, TickEvent } from '../shared/game.ts';
import { at } from '../shared/list.ts';
import { PACE } from '../shared/pace.ts';
import { bestPlace } from './bot.ts';
import { facesFor } from './dice.ts';
import { isEmptySquare } from './grid.ts';
import { afterDrag, afterTap, faultOf } from './marks.ts';
import * as rules from './rules.ts';
import type { ArrayState, Fault } from './state.ts';

export type ArrayEvent =
  | TickEvent
  | ConcludeEvent
  | { type: 'ROLL' }
  | { type: 'TOGGLE'; square: number }
  | { type: 'DRAG'; from: number; to: number }
  | { type: 'CLEAR' }
  | { type: 'HINT' }
  | { type: 'SUBMIT' }
  | { type: 'ANSWER'; product: number }
  | { type: 'CONTINUE' };

const faultIn = (state: ArrayState): Fault | null =>
  faultOf(state.marks, rules.diceOf(state), state.options.columns);

export const arrayMachine = setup({
  types: { context: {} as ArrayState, input: {} as ArrayState, events: {} as ArrayEvent, tags: {} as 'over' },
  delays: PACE,
  guards: {
    isAtStep: ({ context }, step: ArrayState['step']) => context.step === step,
    isComputersTurn: ({ context }) => at(context.seats, context.turn).kind === 'computer',
    asksProduct: ({ context }) => rules.asksProduct(context),
    isSolo: ({ context }) => context.seats.length === 1,
    playsOnAlone: ({ context }) => rules.playsOnAlone(context),
    needsFreshGrid: ({ context }) => rules.needsFreshGrid(context),
    isDecided: ({ context }) => context.ending !== null,
    isDraw: ({ context }) => context.ending?.isDraw === true,
    hasWinner: ({ context }) => typeof context.ending?.winner === 'number',
    clockIsRunning: ({ context, event }) =>
      event.type === 'TICK' && event.ms > 0 && context.remainingMs !== null && context.ending === null,
    usesUpTheClock: ({ context, event }) =>
      event.type === 'TICK' && event.ms >= (context.remainingMs ?? Infinity),
    squareIsEmpty: ({ context, event }) =>
      event.type === 'TOGGLE' && isEmptySquare(rules.gridInPlay(context), event.square),
    dragIsOnTheGrid: ({ context: { options }, event }) =>
      event.type === 'DRAG' &&
      [event.from, event.to].every(
        (square) => Number.isInteger(square) && square >= 0 && square < options.rows * options.columns,
      ),
    hasMarks: ({ context }) => context.marks.length > 0,
    marksAreTheArray: ({ context }) => faultIn(context) === null,
    isTheProduct: ({ context, event }) =>
      event.type === 'ANSWER' && event.product === rules.productOf(context),
    isWholeNumber: ({ event }) =>
      event.type === 'ANSWER' && Number.isSafeInteger(event.product) && event.product >= 0,
  },
  actions: {
    roll: assign(({ context }) => rules.roll(context)),
    markTap: assign(({ context, event }) => {
      assertEvent(event, 'TOGGLE');
      return rules.withMarks(context, afterTap(rules.markingOf(context), event.square));
    }),
    markArea: assign(({ context, event }) => {
      assertEvent(event, 'DRAG');
      return rules.withMarks(context, afterDrag(rules.markingOf(context), event.from, event.to));
    }),
    clearMarks: assign(({ context }) => rules.withMarks(context, [])),
    showHint: assign(({ context }) => ({
      hint: bestPlace(rules.gridInPlay(context), rules.diceOf(context), facesFor(context.options.tables)),
      fault: null,
    })),
    noteFault: assign({ fault: ({ context }) => faultIn(context) }),
    markForComputer: assign(({ context }) => rules.markForComputer(context)),
    playWholeTurn: assign(({ context }) => rules.playWholeTurn(context)),
    place: assign(({ context }) => rules.place(context)),
    answer: assign(({ context, event }) => {
      assertEvent(event, 'ANSWER');
      return rules.answer(context, event.product);
    }),
    skipQuestion: assign({ step: 'pass' }),
    passTurn: assign(({ context }) => rules.passTurn(context)),
    tick: assign(({ context, event }) => {
      assertEvent(event, 'TICK');
      return rules.tick(context, event.ms);
    }),
  },
}).createMachine({
  id: 'array',
  context: ({ input }) => input,
  initial: 'resuming',
  on: {
    TICK: [
      { guard: and(['clockIsRunning', 'usesUpTheClock']), actions: 'tick', target: '.ending' },
      { guard: 'clockIsRunning', actions: 'tick' },
    ],
  },
  states: {
    resuming: {
      always: [
        // The block that fills the grid still gets its question.
        { guard: { type: 'isAtStep', params: 'answer' }, target: 'answering' },
        { guard: { type: 'isAtStep', params: 'roll' }, target: 'nextTurn' },
        { guard: { type: 'isAtStep', params: 'pass' }, target: 'scored' },
        { target: 'landed' },
      ],
    },
    nextTurn: {
      always: [
        { guard: 'isDecided', target: 'ending' },
        { guard: not('isComputersTurn'), target: 'rolling' },
        { guard: 'playsOnAlone', target: 'playingOn' },
        { target: 'thinking' },
      ],
    },
    // Nobody should have to sit through the computer's last turns.
    playingOn: { after: { settle: { actions: 'playWholeTurn', target: 'nextTurn' } } },
    rolling: { on: { ROLL: { actions: 'roll', target: 'tumbling' } } },
    thinking: { after: { think: { actions: 'roll', target: 'tumbling' } } },
    tumbling: { on: { CONCLUDE: { guard: 'isDecided', target: 'ending' } }, after: { tumble: 'landed' } },
    landed: {
      always: [
        { guard: 'isDecided', target: 'ending' },
        { guard: { type: 'isAtStep', params: 'forfeit' }, target: 'forfeited' },
        { guard: not('isComputersTurn'), target: 'marking' },
        { guard: 'hasMarks', target: 'placing' },
        { actions: 'markForComputer', target: 'placing' },
      ],
    },
    forfeited: {
      on: { CONTINUE: { actions: 'passTurn', target: 'nextTurn' } },
      after: { read: { guard: 'isComputersTurn', actions: 'passTurn', target: 'nextTurn' } },
    },
    marking: {
      on: {
        TOGGLE: { guard: 'squareIsEmpty', actions: 'markTap' },
        DRAG: { guard: 'dragIsOnTheGrid', actions: 'markArea' },
        CLEAR: { guard: 'hasMarks', actions: 'clearMarks' },
        HINT: { actions: 'showHint' },
        SUBMIT: [
          { guard: not('marksAreTheArray'), actions: 'noteFault' },
          { guard: 'asksProduct', actions: 'place', target: 'answering' },
          { actions: 'place', target: 'scored' },
        ],
      },
    },
    placing: { after: { think: { actions: 'place', target: 'scored' } } },
    answering: {
      on: {
        ANSWER: [
          { guard: 'isTheProduct', actions: 'answer', target: 'scored' },
          { guard: 'isWholeNumber', actions: 'answer' },
        ],
        CONCLUDE: { guard: 'isDecided', actions: 'skipQuestion', target: 'ending' },
      },
    },
    scored: {
      always: [
        { guard: 'isDecided', target: 'ending' },
        { guard: and(['isSolo', not('needsFreshGrid')]), actions: 'passTurn', target: 'rolling' },
        { target: 'settling' },
      ],
    },
    settling: { after: { think: { actions: 'passTurn', target: 'nextTurn' } } },
    ending: {
      always: [
        { guard: 'hasWinner', target: 'won' },
        { guard: 'isDraw', target: 'drawn' },
        { target: 'lost' },
      ],
    },
    won: { type: 'final', tags: 'over' },
    drawn: { type: 'final', tags: 'over' },
    lost: { type: 'final', tags: 'over' },
  },
});
