import { describe, expect, test } from 'vitest';
import { THEMES } from '../../machines/memory/cards.ts';
import { LEVELS, PAIRS } from '../../machines/memory/levels.ts';
import { memoryLogic } from '../../machines/memory/logic.ts';
import {
  flip,
  isCleared,
  isMismatch,
  levelToOffer,
  starsFor,
  turnBack,
} from '../../machines/memory/rules.ts';
import { range, sum } from '../../machines/shared/list.ts';
import { person } from './table.ts';

const begin = (level, theme, seed) =>
  memoryLogic.begin({ level, theme, peekMs: 900 }, [person('Ada')], seed, 0);
const valuesOf = ({ cards }) => cards.map((card) => card.value);

/** Fails when chi-squared is more than four standard deviations above what even odds would give. */
function expectUniform(samples, kinds) {
  const counts = new Map();
  for (const sample of samples) counts.set(sample, (counts.get(sample) ?? 0) + 1);
  const expected = samples.length / kinds;
  const chiSquared = sum([...counts.values()].map((count) => (count - expected) ** 2 / expected));
  expect(counts.size).toBe(kinds);
  expect(chiSquared).toBeLessThan(kinds - 1 + 4 * Math.sqrt(2 * (kinds - 1)));
}

function turnsWithPerfectRecall(state) {
  const values = valuesOf(state);
  // Unseen cards are taken in order, so every card before this one is remembered.
  let unseen = 0;
  const play = (first, second) => {
    state = flip(flip(state, first), second);
    if (isMismatch(state)) state = turnBack(state);
  };
  const earlierTwin = (index) =>
    values.indexOf(values[index]) < index ? values.indexOf(values[index]) : null;
  while (!isCleared(state)) {
    const first = unseen++;
    const second = earlierTwin(first) ?? unseen++;
    play(first, second);
    if (values[first] !== values[second] && earlierTwin(second) !== null) play(second, earlierTwin(second));
  }
  return state.turns[0];
}

describe('a deal', () => {
  test.each(THEMES)('of %s has 4, 6, 8, 12, 16 or 24 cards, each value exactly twice', (theme) => {
    for (const seed of range(50)) {
      const boards = LEVELS.map((level) => valuesOf(begin(level, theme, seed)));
      expect(boards.map((values) => values.length)).toEqual([4, 6, 8, 12, 16, 24]);
      expect(
        boards.every((values) => values.every((one) => values.filter((other) => other === one).length === 2)),
      ).toBe(true);
    }
  });

  test.each(LEVELS)('at %s pairs dice with the smallest numerals', (level) => {
    const { cards } = begin(level, 'dice', 1);
    const sorted = (kind) => cards.filter((card) => card.kind === kind).sort((a, b) => a.value - b.value);
    const numbers = range(PAIRS[level]).map((index) => index + 1);
    expect(sorted('numeral').map((card) => card.value)).toEqual(numbers);
    expect(sorted('dice').map((card) => card.parts)).toEqual(
      numbers.map((number) => (number > 6 ? [6, number - 6] : [number])),
    );
  });

  test.each(LEVELS)('at %s pairs each multiplication with its product', (level) => {
    const { cards } = begin(level, 'times', 1);
    const products = cards.filter((card) => card.kind === 'times').map(({ parts }) => parts[0] * parts[1]);
    const numerals = cards.filter((card) => card.kind === 'numeral').map((card) => card.value);
    expect(products.sort()).toEqual(numerals.sort());
  });

  test('makes all 2,520 layouts of four pairs equally likely', () => {
    expectUniform(
      range(50_000).map((seed) => valuesOf(begin('easy', 'dice', seed)).join('')),
      2520,
    );
  });

  test('gives each of the twelve pictures the same chance of each place', () => {
    const placings = range(6000).map(
      (seed) => `${seed % 8}:${valuesOf(begin('easy', 'animals', seed))[seed % 8]}`,
    );
    expectUniform(placings, 8 * 12);
  });
});

describe('stars', () => {
  test.each([
    ['easy', 5.92],
    ['medium', 9.16],
    ['hard', 12.39],
    ['insane', 18.85],
  ])('perfect recall at %s averages %f turns, and always earns five', (level, mean) => {
    const turns = range(10_000).map((seed) => turnsWithPerfectRecall(begin(level, 'animals', seed)));
    expect(Math.abs(sum(turns) / turns.length - mean)).toBeLessThan(0.03);
    expect(Math.max(...turns)).toBeLessThanOrEqual(2 * PAIRS[level] - 1);
  });

  test.each([
    [2, [3, 5, 7, 9]],
    [3, [5, 7, 9, 11]],
    [4, [7, 9, 11, 13]],
    [6, [11, 14, 17, 20]],
    [8, [15, 19, 23, 27]],
    [12, [23, 29, 35, 41]],
  ])('with %i pairs, one is lost after each of %j turns', (pairs, limits) => {
    expect(limits.map((turns) => starsFor(pairs, turns))).toEqual([5, 4, 3, 2]);
    expect(limits.map((turns) => starsFor(pairs, turns + 1))).toEqual([4, 3, 2, 1]);
    expect([starsFor(pairs, pairs), starsFor(pairs, 500)]).toEqual([5, 1]);
  });
});

test.each([
  ['a first clearing', 'tiny', [2], 0, undefined],
  ['a second that went well', 'tiny', [5], 1, 'small'],
  ['a slow one after a good one', 'small', [30], 4, 'easy'],
  ['only slow ones', 'tiny', [6], 3, undefined],
  ['the largest board', 'insane', [12], 5, undefined],
  ['a game for two', 'tiny', [1, 1], 5, undefined],
])('the level offered after %s', (_, level, turns, best, offered) => {
  const state = {
    options: { level },
    seats: turns.map(() => person('Ada')),
    found: range(PAIRS[level]),
    turns,
  };
  expect(levelToOffer(state, best)).toBe(offered);
});
