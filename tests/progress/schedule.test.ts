import { describe, expect, test } from 'vitest';
import { range } from '../../machines/shared/list.ts';
import { recallAt } from '../../src/games/practice/recall.ts';
import { schedule } from '../../src/games/practice/schedule.ts';
import { mergeAttempts } from '../../src/progress/attempts.ts';
import { DAY, START } from './results.ts';

const ITEMS = range(40).map((index) => `item ${index}`);
const scheduleFor = (items, attempts, now) =>
  schedule(items, mergeAttempts([{ attempts }], now), recallAt(now));

describe('the schedule', () => {
  const right = (...daysAgo) => daysAgo.map((days) => [START - days * DAY, 1]);
  const seenToday = (count, wasRight) =>
    Object.fromEntries(ITEMS.slice(0, count).map((item) => [item, [[START, wasRight]]]));
  const newIn = (attempts) => scheduleFor(ITEMS, attempts, START).filter((item) => !attempts[item]);

  test('a beginner gets the first ten', () => {
    expect(scheduleFor(ITEMS, {}, START)).toEqual(ITEMS.slice(0, 10));
  });

  test('then four new items a round, or one when five were missed', () => {
    expect(newIn(seenToday(10, 1))).toEqual(ITEMS.slice(10, 14));
    expect(newIn(seenToday(5, 0))).toEqual([ITEMS[5]]);
  });

  test('the last miss comes first, then the most faded', () => {
    const attempts = {
      fresh: right(30, 20, 1),
      faded: right(60),
      fading: right(9),
      missed: [...right(30, 20), [START, 0]],
    };
    expect(scheduleFor(Object.keys(attempts), attempts, START)).toEqual([
      'missed',
      'faded',
      'fading',
      'fresh',
    ]);
  });

  test('tries dated in the future neither hide a miss nor stay fresh for ever', () => {
    const attempts = {
      known: right(30, 20, 1),
      future: right(-400),
      missedSince: [[START - DAY, 0], ...right(-400)],
      aMomentAhead: [...right(30, 20), [START + 5, 0]],
    };
    const plan = scheduleFor(Object.keys(attempts), attempts, START);
    expect(plan).toEqual(['missedSince', 'aMomentAhead', 'future', 'known']);
  });
});
