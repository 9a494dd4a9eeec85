import { assertEvent, assign, setup } from 'xstate';
import type { ConcludeEvent, TickEvent } from '../shared/game.ts';
import { cardInPlay, isAnswer } from './cards.ts';
import * as clock from './clock.ts';
import * as rules from './rules.ts';
import type { PracticeState } from './state.ts';

type PracticeEvent =
  | TickEvent
  | ConcludeEvent
  | { type: 'TYPE'; digits: string }
  | { type: 'ANSWER'; given: number }
  | { type: 'CONTINUE' }
  | { type: 'FINISH' };

function answer(state: PracticeState, given: number): Partial<PracticeState> {
  return state.clock ? clock.answer(state, given) : rules.answer(state, given);
}

/** Undefined for anything that is not an answer to the card in play. */
function stepAfter(state: PracticeState, event: PracticeEvent): PracticeState['step'] | undefined {
  if (event.type !== 'ANSWER' || !isAnswer(cardInPlay(state), event.given)) return undefined;
  return answer(state, event.given).step;
}

function usesUpStep(state: PracticeState, event: PracticeEvent): boolean {
  return event.type === 'TICK' && event.ms >= clock.msLeft(state);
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
    isBetweenQuestions: ({ context }) => context.step === 'breath',
    needsReview: ({ context, event }) => stepAfter(context, event) === 'review',
    isRightFact: ({ context, event }) => stepAfter(context, event) === 'ask',
    isLastRightFact: ({ context, event }) => stepAfter(context, event) === 'done',
    isAgainstClock: ({ context, event }) => stepAfter(context, event) === 'breath',
    isTypingAgainstClock: ({ context, event }) =>
      context.clock !== null && event.type === 'TYPE' && clock.canBeTyped(event.digits),
    isLastCard: ({ context }) => rules.isDecided(context),
    timeIsUp: ({ context, event }) => usesUpStep(context, event),
    lastBreathIsUp: ({ context, event }) => usesUpStep(context, event) && rules.isDecided(context),
    timeCounts: ({ context, event }) =>
      event.type === 'TICK' && event.ms > 0 && context.stepMs < rules.ROUND_MS,
    mayFinishEarly: ({ context }) => context.answers.length > 0 && context.clock === null,
  },
  actions: {
    tick: assign(({ context, event }) => {
      assertEvent(event, 'TICK');
      return rules.tick(context, event.ms);
    }),
    keepDigits: assign(({ event }) => {
      assertEvent(event, 'TYPE');
      return { typed: event.digits };
    }),
    answer: assign(({ context, event }) => {
      assertEvent(event, 'ANSWER');
      return answer(context, event.given);
    }),
    takeWhatIsTyped: assign(({ context }) => clock.runOutOfTime(context)),
    moveOn: assign(({ context }) => (context.clock ? clock.moveOn(context) : rules.moveOn(context))),
    finish: assign({ step: 'done' }),
  },
}).createMachine({
  id: 'practice',
  context: ({ input }) => input,
  initial: 'resuming',
  on: {
    // In an ordinary round time never interrupts: it is only looked at between questions.
    TICK: { guard: 'timeCounts', actions: 'tick' },
    FINISH: { guard: 'mayFinishEarly', actions: 'finish', target: '.finished' },
  },
  states: {
    resuming: {
      always: [
        { guard: 'isOver', target: 'finished' },
        { guard: 'isAnswered', target: 'reviewing' },
        { guard: 'isBetweenQuestions', target: 'breathing' },
        { target: 'asking' },
      ],
    },
    asking: {
      on: {
        ANSWER: [
          { guard: 'isAgainstClock', actions: 'answer', target: 'breathing' },
          { guard: 'needsReview', actions: 'answer', target: 'reviewing' },
          { guard: 'isLastRightFact', actions: 'answer', target: 'finished' },
          { guard: 'isRightFact', actions: 'answer', target: 'asking' },
        ],
        TYPE: { guard: 'isTypingAgainstClock', actions: 'keepDigits' },
        TICK: { guard: 'timeIsUp', actions: 'takeWhatIsTyped', target: 'breathing' },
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
    breathing: {
      on: {
        TICK: [
          { guard: 'lastBreathIsUp', actions: 'moveOn', target: 'finished' },
          { guard: 'timeIsUp', actions: 'moveOn', target: 'asking' },
        ],
        CONCLUDE: { guard: 'isLastCard', actions: 'moveOn', target: 'finished' },
      },
    },
    finished: { type: 'final', tags: 'over' },
  },
});
