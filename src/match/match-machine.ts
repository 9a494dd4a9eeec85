import { assertEvent, assign, fromCallback, fromPromise, setup, type EventObject } from 'xstate';
import type { Seat } from '../../machines/shared/seats.ts';
import { errorOf, outputOf } from '../lib/invoked.ts';
import type { Unfinished } from '../storage/unfinished.ts';
import { deal, openGame, type Opened, type Ready } from './beginning.ts';
import { CannotStart, type Plan } from './game.ts';
import { runMatch, showEnding, type RunningMatch, type Sitting } from './runner.ts';

interface Context {
  sitting: Sitting;
  ready?: Ready;
  /** The match on screen. It stays there until the next is running. */
  match?: RunningMatch;
  problem?: string;
}

type Start = { type: 'START'; plan: Plan<unknown>; seats: Seat[] };

type MatchEvent =
  | Start
  | { type: 'NEW_GAME' | 'LEAVE' | 'CONCLUDE' | 'REOPEN' | 'OVER' | 'BEHIND' }
  | { type: 'SWITCH'; chosen: Unfinished }
  | { type: 'RUNNING'; match: RunningMatch };

function dealInput({
  context,
  event,
}: {
  context: Context;
  event: MatchEvent;
}): Start & { sitting: Sitting } {
  assertEvent(event, 'START');
  return { ...event, sitting: context.sitting };
}

/**
 * The life of one player's matches in one game. Leaving a state cancels what it waits for, so a slow deal cannot
 * start a match behind the player's back.
 */
export const matchMachine = setup({
  types: {} as { context: Context; input: Sitting; events: MatchEvent },
  actors: {
    openGame: fromPromise<Opened, { sitting: Sitting; chosen?: Unfinished }>(({ input, signal }) =>
      openGame(input.sitting, signal, input.chosen),
    ),
    deal: fromPromise<Ready, Start & { sitting: Sitting }>(({ input }) =>
      deal(input.sitting, input.plan, input.seats),
    ),
    run: fromCallback<EventObject, Context>(({ input: { sitting, ready }, sendBack }) => {
      const { save, isRecorded } = ready as Ready;
      const match = isRecorded
        ? showEnding(sitting, save)
        : runMatch(sitting, save, (why) => sendBack({ type: why === 'over' ? 'OVER' : 'BEHIND' }));
      if (isRecorded) sendBack({ type: 'OVER' });
      sendBack({ type: 'RUNNING', match });
      return match.leave;
    }),
  },
  guards: {
    found: ({ event }, what: Exclude<Opened, Ready>) => outputOf(event) === what,
    isDecided: ({ context }) => context.match?.isDecided() === true,
    cannotStart: ({ event }) => errorOf(event) instanceof CannotStart,
  },
  actions: {
    takeReady: assign({ ready: ({ event }) => outputOf<Ready>(event) }),
    showMatch: assign(({ event }) => {
      assertEvent(event, 'RUNNING');
      return { match: event.match };
    }),
    hideMatch: assign({ match: undefined, problem: undefined }),
    showProblem: assign({ problem: ({ event }) => (errorOf(event) as CannotStart).message }),
    hideProblem: assign({ problem: undefined }),
    conclude: ({ context }) => context.match?.conclude(),
    abandon: ({ context }) => context.match?.abandon(),
    replace: ({ context }) => context.match?.replace(),
  },
}).createMachine({
  id: 'match',
  context: ({ input }) => ({ sitting: input }),
  initial: 'opening',
  states: {
    opening: {
      invoke: {
        src: 'openGame',
        input: ({ context: { sitting }, event }) => ({
          sitting,
          chosen: event.type === 'SWITCH' ? event.chosen : undefined,
        }),
        onDone: [
          { guard: { type: 'found', params: 'none' }, target: 'setup' },
          { guard: { type: 'found', params: 'newer' }, target: 'newer' },
          { guard: { type: 'found', params: 'unreadable' }, target: 'unreadable' },
          { actions: 'takeReady', target: 'running' },
        ],
      },
    },
    newer: { entry: 'hideMatch' },
    unreadable: { entry: 'hideMatch', on: { NEW_GAME: 'setup' } },
    setup: {
      entry: 'hideMatch',
      initial: 'choosing',
      on: { START: { actions: 'hideProblem', target: '.dealing' }, SWITCH: 'opening' },
      states: {
        choosing: {},
        dealing: {
          invoke: {
            src: 'deal',
            input: dealInput,
            onDone: { actions: 'takeReady', target: '#match.running' },
            onError: { guard: 'cannotStart', actions: 'showProblem', target: 'choosing' },
          },
        },
      },
    },
    running: {
      invoke: { src: 'run', input: ({ context }) => context },
      initial: 'playing',
      on: {
        RUNNING: { actions: 'showMatch' },
        START: { actions: ['replace', 'hideProblem'], target: '.dealing' },
        NEW_GAME: { actions: 'abandon', target: 'setup' },
        LEAVE: 'setup',
        SWITCH: { actions: 'hideProblem', target: 'opening' },
      },
      states: {
        playing: {
          on: {
            // Dealing again now would skip an ending that has been earned.
            START: { guard: 'isDecided', actions: 'conclude' },
            CONCLUDE: { actions: 'conclude' },
            OVER: 'over',
            BEHIND: 'behind',
          },
        },
        // The last write may find that another tab has got there first.
        over: { on: { BEHIND: 'behind' } },
        behind: { on: { REOPEN: '#match.opening' } },
        dealing: {
          invoke: {
            src: 'deal',
            input: dealInput,
            onDone: { actions: 'takeReady', target: '#match.running', reenter: true },
            onError: { guard: 'cannotStart', actions: 'showProblem', target: 'over' },
          },
        },
      },
    },
  },
});
