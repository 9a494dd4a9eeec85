import type { GameLogic } from '../shared/game.ts';
import { seedRandom } from '../shared/random.ts';
import { ABANDONED, type Summary } from '../shared/summary.ts';
import { detailsOf } from './details.ts';
import { stakeMachine } from './machine.ts';
import {
  endingOf,
  historyOf,
  OPENING_BALANCE,
  outcomeAt,
  type StakeOptions,
  type StakeState,
} from './rules.ts';
import { parse } from './save.ts';

function summarise(state: StakeState): Summary {
  const ending = endingOf(state);
  const history = historyOf(state);
  const peak = history.reduce((highest, bet) => Math.max(highest, bet.balance), OPENING_BALANCE);
  return {
    ending: ending ?? ABANDONED,
    variant: 'wallet',
    seats: [
      {
        outcome: ending ? outcomeAt(state.balance) : ABANDONED,
        score: state.balance,
        rolls: history.map((bet) => bet.faces),
        answers: [],
        counts: { bets: history.length, peak },
      },
    ],
    details: detailsOf(history),
  };
}

export const stakeLogic: GameLogic<StakeOptions, StakeState, typeof stakeMachine> = {
  id: 'stake',
  saveVersion: 1,
  machine: stakeMachine,
  begin: (_options, seats, seed) => ({
    options: {},
    seats,
    random: seedRandom(seed),
    balance: OPENING_BALANCE,
    bets: [],
    cashedOut: false,
  }),
  parse,
  summarise,
};
