import { assertEvent, assign, setup } from 'xstate';
import type { ConcludeEvent } from '../shared/game.ts';
import { choose, chosenOption, isLastQuestion, isOver, turnTo, type TriviaState } from './rules.ts';

type TriviaEvent = ConcludeEvent | { type: 'CHOOSE'; option: number } | { type: 'NEXT' };

export const triviaMachine = setup({
  types: {} as { context: TriviaState; input: TriviaState; events: TriviaEvent },
  guards: {
    isOver: ({ context }) => isOver(context),
    isLastQuestion: ({ context }) => isLastQuestion(context),
    isAnswered: ({ context }) => chosenOption(context) !== null,
    isOffered: ({ context, event }) => event.type === 'CHOOSE' && context.shown[event.option] !== undefined,
  },
  actions: {
    choose: assign(({ context, event }) => {
      assertEvent(event, 'CHOOSE');
      return choose(context, event.option);
    }),
    turnOver: assign(({ context }) => turnTo(context, context.position + 1)),
  },
}).createMachine({
  id: 'trivia',
  context: ({ input }) => input,
  initial: 'resuming',
  states: {
    resuming: {
      always: [
        { guard: 'isOver', target: 'finished' },
        { guard: 'isAnswered', target: 'feedback' },
        { target: 'asking' },
      ],
    },
    asking: { on: { CHOOSE: { guard: 'isOffered', actions: 'choose', target: 'feedback' } } },
    feedback: {
      on: {
        NEXT: [
          { guard: 'isLastQuestion', actions: 'turnOver', target: 'finished' },
          { actions: 'turnOver', target: 'asking' },
        ],
        CONCLUDE: { guard: 'isLastQuestion', actions: 'turnOver', target: 'finished' },
      },
    },
    finished: { type: 'final' },
  },
});
