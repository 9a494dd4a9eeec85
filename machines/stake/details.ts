import * as v from 'valibot';
import { at } from '../shared/list.ts';
import { faceSchema, listOf, wholeNumber } from '../shared/save.ts';
import type { Summary } from '../shared/summary.ts';
import { DICE, historyOf, packBet, type Alike, type Bet, type SettledBet } from './rules.ts';
import { addsUp } from './save.ts';

/** What a result needs beside its dice, one number to a bet: 12 coins on 3 Alike is 12_3. */
export function detailsOf(bets: Bet[]): number[] {
  return bets.map(({ wager, alike }) => wager * 10 + alike);
}

/** A closed wallet's bets. Undefined if they were not kept, or do not lead to its score. */
export function betsIn({ details, seats }: Summary): SettledBet[] | undefined {
  const { rolls, score } = at(seats, 0);
  if (!v.is(listOf(wholeNumber(), rolls.length), details)) return undefined;
  if (!v.is(v.array(listOf(faceSchema, DICE)), rolls)) return undefined;
  const bets = details.map((terms, index) =>
    packBet({ wager: Math.floor(terms / 10), alike: (terms % 10) as Alike, faces: at(rolls, index) }),
  );
  return addsUp({ bets, balance: score }) ? historyOf({ bets }) : undefined;
}
