import { assertEvent, assign, setup } from 'xstate';
import type { ConcludeEvent } from '../shared/game.ts';
import { PACE } from '../shared/pace.ts';
import {
  CHOICES,
  endingOf,
  largestWager,
  placeBet,
  type Alike,
  type Ending,
  type StakeState,
} from './rules.ts';
import { readWager } from './wager.ts';

/** `wager` is the field's text as it was typed. */
type Go = { type: 'GO'; wager: string; alike: Alike };
export type StakeEvent = Go | ConcludeEvent | { type: 'CASH_OUT' };

function acceptedWager({ balance }: StakeState, { wager, alike }: Go): number | undefined {
  return CHOICES.includes(alike) ? readWager(wager, largestWager(balance, alike)).wager : undefined;
}

/** The endings that a bet can bring. */
const ENDED_BY_BET = [
  { guard: { type: 'endsAs', params: 'bank-broken' }, target: 'bankBroken' },
  { guard: { type: 'endsAs', params: 'broke' }, target: 'broke' },
] as const;

export const stakeMachine = setup({
  types: {} as { context: StakeState; input: StakeState; events: StakeEvent },
  delays: PACE,
  guards: {
    endsAs: ({ context }, ending: Ending) => endingOf(context) === ending,
    isWagerAccepted: ({ context, event }) =>
      event.type === 'GO' && acceptedWager(context, event) !== undefined,
  },
  actions: {
    placeBet: assign(({ context, event }) => {
      assertEvent(event, 'GO');
      const wager = acceptedWager(context, event);
      return wager ? placeBet(context, wager, event.alike) : context;
    }),
    cashOut: assign({ cashedOut: true }),
  },
}).createMachine({
  id: 'stake',
  context: ({ input }) => input,
  initial: 'resuming',
  states: {
    resuming: {
      always: [
        ...ENDED_BY_BET,
        { guard: { type: 'endsAs', params: 'cashed-out' }, target: 'cashedOut' },
        { target: 'betting' },
      ],
    },
    betting: {
      on: {
        GO: { guard: 'isWagerAccepted', actions: 'placeBet', target: 'tumbling' },
        CASH_OUT: { actions: 'cashOut', target: 'cashedOut' },
      },
    },
    tumbling: {
      on: { CONCLUDE: ENDED_BY_BET },
      after: { tumble: [...ENDED_BY_BET, { target: 'betting' }] },
    },
    cashedOut: { type: 'final' },
    broke: { type: 'final' },
    bankBroken: { type: 'final' },
  },
});
