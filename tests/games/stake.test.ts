import { describe, expect, test } from 'vitest';
import { range } from '../../machines/shared/list.ts';
import { oddsOf, roughly } from '../../machines/stake/odds.ts';
import { BANK, historyOf, packBet } from '../../machines/stake/rules.ts';
import { heapOf } from '../../src/games/stake/heap.ts';
import { howOften } from '../../src/games/stake/labels.ts';
import { lessonOf } from '../../src/games/stake/lesson.ts';
import { promptFor } from '../../src/games/stake/prompt.ts';
import { stepWager } from '../../src/games/stake/steps.ts';
import { thin } from '../../src/games/stake/thin.ts';

test.each([
  [0, 1, 1],
  [0, -1, 1],
  [1, -1, 1],
  [19, 1, 20],
  [20, 1, 30],
  [20, -1, 19],
  [100, -1, 90],
  [137, 1, 200],
  [137, -1, 100],
  [4000, 1, 4321],
  [9000, -1, 4321],
])('a wager of %i stepped by %i is %i, when the largest is 4,321', (wager, direction, next) => {
  expect(stepWager(wager, direction, 4321)).toBe(next);
});

test.each([101, 999, 5001])(
  'a thinned line of %i points keeps its ends, its peak and its trough',
  (length) => {
    const values = Array.from({ length }, (_, index) => ({ 37: 900, 71: -900 })[index] ?? index % 7);
    const kept = thin(values, 100);
    expect(kept.length).toBeLessThanOrEqual(100);
    expect(kept).toEqual(expect.arrayContaining([0, 37, 71, length - 1]));
    expect(kept).toEqual(kept.toSorted((a, b) => a - b));
  },
);

test('a short line is kept whole', () => {
  expect(thin([10, 12, 8], 100)).toEqual([0, 1, 2]);
});

const [WON, LOST] = [
  [6, 6, 6, 6],
  [1, 2, 3, 4],
];

/** A wallet after these bets, each `[wager, alike, faces]`, cashed out unless it has ended otherwise. */
function walletAfter(...made) {
  const bets = made.map(([wager, alike, faces]) => packBet({ wager, alike, faces }));
  return { bets, balance: historyOf({ bets }).at(-1)?.balance ?? 10, cashedOut: true };
}

test.each([
  [2, '7 in 10', '3 in 10'],
  [3, '1 in 10', '9 in 10'],
  [4, '1 in 200', '199 in 200'],
])('%i Alike wins about %s and loses about %s, within a tenth of the truth', (alike, wins, loses) => {
  expect(howOften('wins', alike)).toBe(`${alike} Alike wins about ${wins} throws.`);
  expect(howOften('loses', alike)).toBe(`${alike} Alike loses about ${loses} throws.`);
  const { chance } = oddsOf(alike);
  const rough = roughly(chance);
  expect(Math.abs(rough.wins / rough.outOf / chance - 1)).toBeLessThan(0.1);
});

test.each([
  [2, [5, 5, 1, 2], '2 dice matched. 2 Alike wins about 7 in 10 throws.'],
  [2, [5, 5, 1, 1], 'Two pairs matched. 2 Alike wins about 7 in 10 throws.'],
  [2, LOST, 'No dice matched. 2 Alike loses about 3 in 10 throws.'],
  [3, [5, 5, 1, 1], 'Only 2 dice matched. 3 Alike loses about 9 in 10 throws.'],
  [4, WON, '4 dice matched. 4 Alike wins about 1 in 200 throws.'],
])('a bet on %i Alike that throws %j is told how usual that is', (alike, faces, words) => {
  expect(promptFor(walletAfter([1, alike, faces]), 2, undefined)).toBe(words);
});

describe("an ending's lesson is true of the bets that were made", () => {
  const LUCK = 'That was luck. Long shots lose far more often than they win.';
  const STOPPING = 'Knowing when to stop is a skill.';
  const doubling = (alike) => range(17).map((bet) => [Math.floor((10 * 2 ** bet) / alike), alike, WON]);

  test.each([
    [
      'broke on 2 Alike',
      [[5, 2, LOST]],
      'Even a likely bet loses sometimes. 2 Alike loses about 3 in 10 throws.',
    ],
    ['broke on 3 Alike', [[3, 3, LOST]], 'That was a long shot. 3 Alike wins about 1 in 10 throws.'],
    [
      'broke on 4 Alike',
      [
        [1, 2, LOST],
        [2, 4, LOST],
      ],
      'That was a long shot. 4 Alike wins about 1 in 200 throws.',
    ],
    ['no bets', [], 'No bets, so nothing won and nothing lost.'],
    ['up on 2 Alike', [[1, 2, WON]], STOPPING],
    ['up on 3 Alike', [[1, 3, WON]], LUCK],
    [
      'up on 4 Alike, despite 2 Alike',
      [
        [1, 2, LOST],
        [1, 4, WON],
      ],
      LUCK,
    ],
    [
      'up on 2 Alike, despite 3 Alike',
      [
        [1, 3, LOST],
        [3, 2, WON],
      ],
      STOPPING,
    ],
    ['down on 3 Alike', [[1, 3, LOST]], STOPPING],
    [
      'the bank, on 2 Alike',
      doubling(2),
      '2 Alike wins about 7 in 10 throws. Real betting games never tilt your way.',
    ],
    ['the bank, on 4 Alike', doubling(4), LUCK],
  ])('%s', (_, bets, lesson) => {
    expect(lessonOf(walletAfter(...bets)).words).toBe(lesson);
  });
});

test('a small pile can be counted, and every doubling up to the bank adds a handful of coins', () => {
  expect(range(29).map((balance) => heapOf(balance).length)).toEqual(range(29));
  for (let balance = 20; balance * 2 <= BANK; balance *= 2)
    expect(heapOf(balance * 2).length - heapOf(balance).length).toBeGreaterThanOrEqual(8);
});

test('no coin of a pile lies on thin air', () => {
  const heap = heapOf(BANK);
  const floating = heap.filter(
    ({ x, row }, coin) =>
      row > 0 &&
      heap.slice(0, coin).filter((under) => under.row === row - 1 && Math.abs(under.x - x) === 0.5).length <
        2,
  );
  expect(floating).toEqual([]);
});
