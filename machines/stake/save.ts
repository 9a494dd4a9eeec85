import * as v from 'valibot';
import { faceSchema, listOf, randomSchema, saveParser, seatSchema, wholeNumber } from '../shared/save.ts';
import {
  CHOICES,
  endingOf,
  historyOf,
  largestWager,
  OPENING_BALANCE,
  type SettledBet,
  type StakeState,
} from './rules.ts';

function wasAllowed({ wager, alike, faces, change, balance }: SettledBet): boolean {
  const before = balance - change;
  return (
    endingOf({ balance: before, cashedOut: false }) === null &&
    CHOICES.includes(alike) &&
    wager > 0 &&
    wager <= largestWager(before, alike) &&
    faces.every((face) => v.is(faceSchema, face))
  );
}

export function addsUp(state: Pick<StakeState, 'bets' | 'balance'>): boolean {
  const history = historyOf(state);
  return history.every(wasAllowed) && state.balance === (history.at(-1)?.balance ?? OPENING_BALANCE);
}

export const parse = saveParser<StakeState>({
  1: v.pipe(
    v.object({
      options: v.strictObject({}),
      seats: listOf(seatSchema, 1),
      random: randomSchema,
      balance: wholeNumber(),
      bets: v.array(wholeNumber()),
      cashedOut: v.boolean(),
    }),
    v.check((state) => addsUp(state), 'The bets do not lead to the balance'),
  ),
});
