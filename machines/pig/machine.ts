import { assign, setup } from 'xstate';
import { PACE } from '../shared/pace.ts';
import { botHolds, playsPerfectly } from './bot.ts';
import { isForfeit, passDie, playerOf, roll, winnerOf, type PigState } from './rules.ts';
import { solutionFor, solveSome } from './solutions.ts';

export type PigEvent = { type: 'ROLL' } | { type: 'HOLD' } | { type: 'CONTINUE' };

export const pigMachine = setup({
  types: {} as { context: PigState; input: PigState; events: PigEvent },
  delays: PACE,
  guards: {
    isWon: ({ context }) => winnerOf(context) !== null,
    rolledOne: ({ context }) => isForfeit(context.faces),
    hasRolled: ({ context }) => context.faces.length > 0,
    isComputer: ({ context }) => playerOf(context).kind === 'computer',
    playsPerfectly: ({ context }) => playsPerfectly(context),
    isSolved: ({ context }) => solutionFor(context.options.goal) !== undefined,
    botHolds: ({ context }) => botHolds(context, solutionFor(context.options.goal)),
  },
  actions: {
    roll: assign(({ context }) => roll(context)),
    passDie: assign(({ context }) => passDie(context)),
    solveSome: ({ context }) => solveSome(context.options.goal),
  },
}).createMachine({
  id: 'pig',
  context: ({ input }) => input,
  initial: 'resuming',
  states: {
    resuming: {
      always: [
        { guard: 'isWon', target: 'won' },
        { guard: 'rolledOne', target: 'forfeited' },
        { guard: 'playsPerfectly', target: 'solving' },
        { guard: 'isComputer', target: 'thinking' },
        { target: 'rolling' },
      ],
    },
    rolling: {
      on: {
        ROLL: { actions: 'roll', target: 'tumbling' },
        HOLD: { guard: 'hasRolled', actions: 'passDie', target: 'passing' },
      },
    },
    // One slice of work a timer, so the page stays responsive and leaving the match stops the work.
    solving: {
      always: { guard: 'isSolved', target: 'thinking' },
      after: { 0: { actions: 'solveSome', target: 'solving', reenter: true } },
    },
    thinking: {
      after: {
        think: [
          { guard: 'botHolds', actions: 'passDie', target: 'passing' },
          { actions: 'roll', target: 'tumbling' },
        ],
      },
    },
    tumbling: {
      after: {
        tumble: [
          { guard: 'rolledOne', target: 'forfeited' },
          { guard: 'isComputer', target: 'thinking' },
          { target: 'rolling' },
        ],
      },
    },
    forfeited: {
      on: { CONTINUE: { actions: 'passDie', target: 'passing' } },
      after: { read: { guard: 'isComputer', actions: 'passDie', target: 'passing' } },
    },
    passing: {
      always: [
        { guard: 'isWon', target: 'won' },
        { guard: 'playsPerfectly', target: 'solving' },
        { guard: 'isComputer', target: 'thinking' },
        { target: 'rolling' },
      ],
    },
    won: { type: 'final' },
  },
});
