import { describe, expect, test } from 'vitest';
import { stakeLogic } from '../../machines/stake/logic.ts';
import { oddsOf, simulate, THROWS } from '../../machines/stake/odds.ts';
import {
  beforeRoll,
  CHOICES,
  changeFrom,
  historyOf,
  largestWager,
  lastBet,
  placeBet,
  winningDice,
} from '../../machines/stake/rules.ts';
import { range } from '../../machines/shared/list.ts';
import { rollDice, seedRandom } from '../../machines/shared/random.ts';
import { describeContract } from './contract.ts';
import { person, sitDown } from './table.ts';

const seats = [person('Ada')];
const go = (wager, alike) => ({ type: 'GO', wager: String(wager), alike });
const wallet = (facts) => ({ ...stakeLogic.begin({}, seats, 1, 0), ...facts });

function aboutToRoll(faces) {
  for (let seed = 0; ; seed++)
    if (rollDice(seedRandom(seed), 4)[0].join('') === faces) return seedRandom(seed);
}

function play(state, ...events) {
  const table = sitDown(stakeLogic, state);
  for (const event of events) {
    table.send(event);
    table.settle();
  }
  return table.snapshot();
}

describeContract(stakeLogic, {
  matches: [{ options: {}, seats }],
  seeds: 14,
  move: ({ context }, below) =>
    below(200) === 0 ? { type: 'CASH_OUT' } : go(Math.ceil(largestWager(context.balance, 2) / 2), 2),
  mash: (_, below) =>
    below(150) === 0
      ? { type: 'CASH_OUT' }
      : go(['', '0', '-1', '1.5', 'x', '1', '2', '9,999'][below(8)], below(6)),
  invariant: ({ balance }, snapshot) => {
    expect(Number.isSafeInteger(balance) && balance >= 0).toBe(true);
    if (snapshot.matches('betting')) expect(snapshot.can(go(1, 2)) && balance < 1_000_000).toBe(true);
  },
});

describe('a bet', () => {
  test('with 10 coins on 3 Alike, 4 is refused, 3 is taken, and 3-3-3-5 makes 19', () => {
    const table = sitDown(stakeLogic, wallet({ random: aboutToRoll('3335') }));
    const before = table.snapshot();
    table.send(go(4, 3));
    expect(table.snapshot()).toBe(before);
    table.send(go(3, 3));
    expect(table.snapshot().value).toBe('tumbling');
    expect(lastBet(table.snapshot().context)).toEqual({
      wager: 3,
      alike: 3,
      faces: [3, 3, 3, 5],
      change: 9,
      balance: 19,
    });
  });

  test.each([
    [2, [1, 2, 3, 4], -10],
    [2, [6, 2, 3, 6], 10],
    [2, [4, 4, 4, 4], 10],
    [3, [2, 2, 5, 5], -15],
    [4, [3, 3, 3, 5], -20],
    [4, [1, 1, 1, 1], 20],
  ])('5 coins on %i Alike with %j changes the wallet by %i', (alike, faces, change) => {
    expect(changeFrom({ wager: 5, alike, faces })).toBe(change);
  });

  test.each(['3335', '1234'])('that will roll %s is hidden while its dice are in the air', (faces) => {
    const before = wallet({ bets: [1_2_1123], balance: 12, random: aboutToRoll(faces) });
    const after = placeBet(before, 2, 3);
    expect(after.balance).not.toBe(12);
    expect(beforeRoll(after)).toEqual({ ...before, random: after.random });
  });

  test.each([
    [2, [6, 2, 3, 6], [true, false, false, true]],
    [2, [2, 2, 5, 5], [true, true, true, true]],
    [3, [3, 5, 3, 3], [true, false, true, true]],
    [4, [3, 5, 3, 3], [false, false, false, false]],
  ])('on %i Alike with %j is won by the dice %j', (alike, faces, winners) => {
    expect(winningDice({ wager: 1, alike, faces })).toEqual(winners);
  });

  test('a choice the balance cannot cover takes no wager', () => {
    expect(CHOICES.map((alike) => largestWager(3, alike))).toEqual([1, 1, 0]);
    expect(CHOICES.map((alike) => play(wallet({ balance: 3 })).can(go(1, alike)))).toEqual([
      true,
      true,
      false,
    ]);
  });

  test('a reload while the dice are in the air keeps the loss', () => {
    const table = sitDown(stakeLogic, wallet({ random: aboutToRoll('1234') }));
    table.send(go(2, 2));
    expect(table.snapshot().can({ type: 'CASH_OUT' })).toBe(false);
    const reloaded = play(stakeLogic.parse(table.snapshot().context, 1));
    expect([reloaded.value, reloaded.context.balance]).toEqual(['betting', 6]);
  });

  test('thousands of bets stay a few bytes each, and come back whole', () => {
    const state = range(5000).reduce((before) => placeBet(before, 1, 2), wallet());
    const saved = JSON.stringify(state);
    expect(saved.length).toBeLessThan(5000 * 8);
    expect(historyOf(stakeLogic.parse(JSON.parse(saved), 1)).at(-1)).toEqual(lastBet(state));
  });
});

describe('a wallet', () => {
  const cashOut = { type: 'CASH_OUT' };
  test.each([
    [11, cashOut, '1234', 'cashed-out', 'win', 11],
    [10, cashOut, '1234', 'cashed-out', 'draw', 10],
    [9, cashOut, '1234', 'cashed-out', 'loss', 9],
    [10, go(3, 3), '1234', 'broke', 'loss', 1],
    [10, go(4, 2), '1234', 'abandoned', 'abandoned', 2],
    [999_998, go(1, 2), '1123', 'bank-broken', 'win', 1_000_000],
    [999_997, go(1, 2), '1123', 'abandoned', 'abandoned', 999_999],
  ])('of %i after %j and %s is %s', (balance, event, faces, ending, outcome, score) => {
    const { context, status } = play(wallet({ balance, random: aboutToRoll(faces) }), event);
    expect(stakeLogic.summarise(context)).toMatchObject({
      ending,
      variant: 'wallet',
      seats: [{ outcome, score }],
    });
    expect(status).toBe(ending === 'abandoned' ? 'active' : 'done');
  });

  test('is summed up with every throw and its peak', () => {
    const [seat] = stakeLogic.summarise(wallet({ bets: [3_3_3335, 2_4_1234], balance: 11 })).seats;
    expect(seat.rolls.map((faces) => faces.join(''))).toEqual(['3335', '1234']);
    expect(seat.counts).toEqual({ bets: 2, peak: 19 });
  });

  test.each([
    ['a balance from nowhere', [], 11],
    ['a wager too large', [4_3_3335], 22],
    ['no wager', [3_3335], 10],
    ['an unknown choice', [1_5_3335], 5],
    ['a seven', [1_2_3337], 12],
  ])('with %s is refused as a save', (_, bets, balance) => {
    expect(() => stakeLogic.parse(wallet({ bets, balance }), 1)).toThrow('do not lead');
  });
});

describe('the odds', () => {
  test('are 936, 126 and 6 in 1,296', () => {
    expect([...CHOICES.map((alike) => oddsOf(alike).ways), THROWS]).toEqual([936, 126, 6, 1296]);
    expect(oddsOf(2).perCoin).toBeCloseTo(8 / 9, 12);
  });

  test.each(CHOICES)('of %i Alike are borne out by trying it', (alike) => {
    const { wins, expectedWins, coins, expectedCoins } = simulate(alike, 7, 50_000);
    expect(Math.abs(wins - expectedWins)).toBeLessThan(
      4 * Math.sqrt(expectedWins * (1 - oddsOf(alike).chance)),
    );
    expect(coins.at(-1)).toBe(alike * (2 * wins - 50_000));
    expect(expectedCoins.at(-1)).toBeCloseTo(alike * (2 * expectedWins - 50_000), 6);
    expect([coins[0], expectedCoins[0]]).toEqual([0, 0]);
  });

  test('a trial is 1,000 tries that follow from its seed', () => {
    expect(simulate(2, 1).coins).toHaveLength(1001);
    expect(simulate(2, 1)).toEqual(simulate(2, 1));
    expect(simulate(2, 1)).not.toEqual(simulate(2, 2));
  });
});
