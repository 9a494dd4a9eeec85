import { assertEvent, assign, setup } from 'xstate';
import type { ConcludeEvent } from '../shared/game.ts';
import { PACE } from '../shared/pace.ts';
import {
  completesPair,
  flip,
  isCard,
  isCleared,
  isFaceDown,
  isMismatch,
  turnBack,
  type MemoryState,
} from './rules.ts';

export type MemoryEvent = ConcludeEvent | { type: 'FLIP'; index: number };

export const memoryMachine = setup({
  types: {} as { context: MemoryState; input: MemoryState; events: MemoryEvent },
  delays: { ...PACE, peek: ({ context }) => context.options.peekMs },
  guards: {
    isCleared: ({ context }) => isCleared(context),
    isMismatch: ({ context }) => isMismatch(context),
    hasCardUp: ({ context }) => context.up.length > 0,
    isFaceDown: ({ context, event }) => event.type === 'FLIP' && isFaceDown(context, event.index),
    isCard: ({ context, event }) => event.type === 'FLIP' && isCard(context, event.index),
    completesPair: ({ context, event }) => event.type === 'FLIP' && completesPair(context, event.index),
  },
  actions: {
    flip: assign(({ context, event }) => {
      assertEvent(event, 'FLIP');
      return flip(context, event.index);
    }),
    turnBack: assign(({ context }) => turnBack(context)),
  },
}).createMachine({
  id: 'memory',
  context: ({ input }) => input,
  initial: 'resuming',
  states: {
    resuming: {
      always: [
        { guard: 'isCleared', target: 'won' },
        { guard: 'isMismatch', target: 'mismatched' },
        { guard: 'hasCardUp', target: 'choosing.secondCard' },
        { target: 'choosing' },
      ],
    },
    choosing: {
      initial: 'firstCard',
      states: {
        firstCard: { on: { FLIP: { guard: 'isFaceDown', actions: 'flip', target: 'secondCard' } } },
        // The first card again, after a pair.
        anotherGo: { on: { FLIP: { guard: 'isFaceDown', actions: 'flip', target: 'secondCard' } } },
        secondCard: {
          on: {
            FLIP: [
              { guard: 'completesPair', actions: 'flip', target: '#memory.matched' },
              { guard: 'isFaceDown', actions: 'flip', target: '#memory.mismatched' },
            ],
          },
        },
      },
    },
    // A small child does not wait for an animation, so these two take a tap as well.
    matched: {
      on: {
        FLIP: { guard: 'isFaceDown', actions: 'flip', target: 'choosing.secondCard' },
        CONCLUDE: { guard: 'isCleared', target: 'won' },
      },
      after: { settle: [{ guard: 'isCleared', target: 'won' }, { target: 'choosing.anotherGo' }] },
    },
    mismatched: {
      on: {
        FLIP: [
          { guard: 'isFaceDown', actions: 'flip', target: 'choosing.secondCard' },
          { guard: 'isCard', actions: 'turnBack', target: 'choosing' },
        ],
      },
      after: { peek: { actions: 'turnBack', target: 'choosing' } },
    },
    won: { type: 'final' },
  },
});
