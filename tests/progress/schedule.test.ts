import { describe, expect, test } from 'vitest';
import { practiceLogic } from '../../machines/practice/logic.ts';
import { cardInPlay, itemOf } from '../../machines/practice/rules.ts';
import { factItem } from '../../machines/shared/items.ts';
import { sum } from '../../machines/shared/list.ts';
import { factsEasiestFirst, schedule } from '../../src/games/practice/schedule.ts';
import { mergeAttempts } from '../../src/progress/attempts.ts';
import { mapSize } from '../../src/progress/facts.ts';
import { buildTotals, emptyTotals } from '../../src/storage/totals.ts';
import { chooser, person, sitDown } from '../machines/table.ts';
import { DAY, resultOf, START } from './results.ts';

const CARDS = new Map(
  factsEasiestFirst().map((factors) => [factItem(...factors), { kind: 'fact', factors }]),
);
const ITEMS = [...CARDS.keys()];
const scheduleFor = (items, attempts, now) => schedule(items, mergeAttempts([{ attempts }], now), now);

/** Plays a round a day through the real machine and totals. `percentRight(item)` is the learner. */
function learn({ days, secondsEach, percentRight }) {
  const below = chooser(7);
  const rounds = [];
  let totals = emptyTotals();
  for (let day = 0; day < days; day++) {
    const cards = scheduleFor(ITEMS, totals.attempts, START + day * DAY).map((item) => CARDS.get(item));
    const table = sitDown(
      practiceLogic,
      practiceLogic.begin({ subject: 'facts', cards }, [person('Ada')], day, 0),
    );
    while (table.snapshot().status !== 'done') {
      const card = cardInPlay(table.snapshot().context);
      const slip = below(100) < percentRight(itemOf(card)) ? 0 : 1;
      table.send({ type: 'TICK', ms: secondsEach * 1000 });
      table.send({ type: 'ANSWER', given: card.factors[0] * card.factors[1] + slip });
      if (slip) table.send({ type: 'CONTINUE' });
    }
    const [seat] = practiceLogic.summarise(table.snapshot().context).seats;
    rounds.push(seat.answers.map(({ item }) => item));
    totals = buildTotals('ada', [resultOf('ada', day, 'practice', { seat })], [], totals);
  }
  return { rounds, attempts: mergeAttempts([totals], START + days * DAY) };
}

describe('a simulated learner', () => {
  const WEAK = ['fact:3x4', 'fact:4x6', 'fact:6x7', 'fact:7x8', 'fact:8x9', 'fact:7x12'];

  test('meets weak facts far more often than known ones, and reaches every fact', () => {
    const percentRight = (item) => (WEAK.includes(item) ? 40 : 98);
    const { rounds, attempts } = learn({ days: 70, secondsEach: 6, percentRight });
    expect(new Set(rounds.slice(0, 30).flat()).size).toBe(78);
    expect(mapSize(attempts)).toBe(12);

    // First tries only, so a miss that comes back within its round is not counted twice.
    const later = rounds.slice(30).flat();
    const timesAsked = (items) => items.map((item) => later.filter((asked) => asked === item).length);
    const known = timesAsked(ITEMS.filter((item) => !WEAK.includes(item)));
    expect(Math.min(...timesAsked(WEAK))).toBeGreaterThan((2 * sum(known)) / known.length);
  });

  test('reaches every fact even when slow and nearly always wrong', () => {
    const { rounds } = learn({ days: 80, secondsEach: 20, percentRight: () => 10 });
    expect(new Set(rounds.flat()).size).toBe(78);
  });
});

describe('the schedule', () => {
  const right = (...daysAgo) => daysAgo.map((days) => [START - days * DAY, 1]);
  const seenToday = (count, wasRight) =>
    Object.fromEntries(ITEMS.slice(0, count).map((item) => [item, [[START, wasRight]]]));
  const newIn = (attempts) => scheduleFor(ITEMS, attempts, START).filter((item) => !attempts[item]);

  test('a beginner gets the ten easiest facts', () => {
    expect(scheduleFor(ITEMS, {}, START).join(' ').replaceAll('fact:', '')).toBe(
      '1x1 1x2 2x2 1x5 1x3 1x4 2x5 1x6 2x3 2x4',
    );
  });

  test('then four new facts a round, or one when five were missed', () => {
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
