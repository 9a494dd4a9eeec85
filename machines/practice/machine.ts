import { assertEvent, assign, setup } from 'xstate';
import type { ConcludeEvent, TickEvent } from '../shared/game.ts';
import * as rules from './rules.ts';
import type { PracticeState } from './state.ts';

type PracticeEvent =
  TickEvent | ConcludeEvent | { type: 'ANSWER'; given: number } | { type: 'CONTINUE' } | { type: 'FINISH' };

/** Undefined for anything that is not an answer to the card in play. */
function stepAfter(state: PracticeState, event: PracticeEvent): PracticeState['step'] | undefined {
  if (event.type !== 'ANSWER' || !rules.isAnswer(rules.cardInPlay(state), event.given)) return undefined;
  return rules.answer(state, event.given).step;
}

export const practiceMachine = setup({
  types: {
    context: {} as PracticeState,
    input: {} as PracticeState,
    events: {} as PracticeEvent,
    tags: {} as 'over',
  },
  guards: {
    isOver: ({ context }) => context.step === 'done',
    isAnswered: ({ context }) => context.step === 'review',
    needsReview: ({ context, event }) => stepAfter(context, event) === 'review',
    isRightProduct: ({ context, event }) => stepAfter(context, event) === 'ask',
    isLastRightProduct: ({ context, event }) => stepAfter(context, event) === 'done',
    isLastCard: ({ context }) => rules.isDecided(context),
    clockIsRunning: ({ context, event }) =>
      event.type === 'TICK' && event.ms > 0 && context.playedMs < rules.ROUND_MS,
    hasAnswered: ({ context }) => context.answers.length > 0,
  },
  actions: {
    tick: assign(({ context, event }) => {
      assertEvent(event, 'TICK');
      return rules.tick(context, event.ms);
    }),
    answer: assign(({ context, event }) => {
      assertEvent(event, 'ANSWER');
      return rules.answer(context, event.given);
    }),
    moveOn: assign(({ context }) => rules.moveOn(context)),
    finish: assign({ step: 'done' }),
  },
}).createMachine({
  id: 'practice',
  context: ({ input }) => input,
  initial: 'resuming',
  on: {
    // Time never interrupts: it is only looked at between questions.
    TICK: { guard: 'clockIsRunning', actions: 'tick' },
    FINISH: { guard: 'hasAnswered', actions: 'finish', target: '.finished' },
  },
  states: {
    resuming: {
      always: [
        { guard: 'isOver', target: 'finished' },
        { guard: 'isAnswered', target: 'reviewing' },
        { target: 'asking' },
      ],
    },
    asking: {
      on: {
        ANSWER: [
          { guard: 'needsReview', actions: 'answer', target: 'reviewing' },
          { guard: 'isLastRightProduct', actions: 'answer', target: 'finished' },
          { guard: 'isRightProduct', actions: 'answer', target: 'asking' },
        ],
      },
    },
    reviewing: {
      on: {
        CONTINUE: [
          { guard: 'isLastCard', actions: 'moveOn', target: 'finished' },
          { actions: 'moveOn', target: 'asking' },
        ],
        CONCLUDE: { guard: 'isLastCard', actions: 'moveOn', target: 'finished' },
      },
    },
    finished: { type: 'final', tags: 'over' },
  },
});
