import { expect, test } from 'vitest';
import { growthInRound, tableOf } from '../../src/games/practice/growing.ts';

const fact = (factors, form) => ({ kind: 'fact', factors, form });

test('a pot is labelled with a chosen table, and never with the number that is being asked for', () => {
  expect(tableOf(fact([8, 3]), [3])).toBe(3);
  expect([tableOf(fact([8, 3]), []), tableOf(fact([3, 8]), [])]).toEqual([8, 8]);
  expect(tableOf(fact([3, 8], 'division'), [8])).toBe(3);
  expect(tableOf(fact([3, 8], 'missingFactor'), [])).toBe(3);
});

test('a plant grows by its own right answers in the round, up to a flower', () => {
  const growth = (before, ...answers) =>
    growthInRound(new Map([['fact:3x8', before]]), { answers }, fact([8, 3]));
  expect(growth(1, { item: 'fact:3x8', right: true })).toBe(2);
  expect(growth(1, { item: 'fact:3x8', right: false }, { item: 'fact:3x4', right: true })).toBe(1);
  expect(growth(3, { item: 'fact:3x8', right: true })).toBe(3);
});
