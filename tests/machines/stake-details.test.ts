import { expect, test } from 'vitest';
import { betsIn } from '../../machines/stake/details.ts';
import { stakeLogic } from '../../machines/stake/logic.ts';
import { historyOf, placeBet } from '../../machines/stake/rules.ts';
import { person } from './table.ts';

const opened = stakeLogic.begin({}, [person('Ada')], 3, 0);
const wallet = placeBet(placeBet(placeBet(opened, 1, 3), 2, 2), 1, 2);
const summary = JSON.parse(JSON.stringify(stakeLogic.summarise(wallet)));

test("a result gives back its wallet's bets, from one small number each", () => {
  expect(summary.details).toEqual([13, 22, 12]);
  expect(betsIn(summary)).toEqual(historyOf(wallet));
});

test.each([
  ['missing', undefined],
  ['no list', { length: 3 }],
  ['too few', [13, 22]],
  ['no numbers', ['13', null, [12]]],
  ['fractions', [13.5, 22, 12]],
  ['a choice that does not exist', [19, 22, 12]],
  ['more than the wallet held', [1e15 + 3, 22, 12]],
  ['not what led to the score', [13, 12, 12]],
])('details that are %s give no bets', (_, details) => {
  expect(betsIn({ ...summary, details })).toBeUndefined();
});

test('nor do throws of other than four dice', () => {
  const [seat] = summary.seats;
  const rolls = [[], ...seat.rolls.slice(1)];
  expect(betsIn({ ...summary, seats: [{ ...seat, rolls }] })).toBeUndefined();
});
