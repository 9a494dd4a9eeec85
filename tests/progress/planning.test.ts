import { describe, expect, test } from 'vitest';
import { itemOf } from '../../machines/practice/cards.ts';
import { factItem } from '../../machines/shared/items.ts';
import { range, sum } from '../../machines/shared/list.ts';
import { card } from '../../src/games/practice/card.ts';
import { planClock } from '../../src/games/practice/plan-clock.ts';
import { planFacts } from '../../src/games/practice/plan-facts.ts';
import { recallAt } from '../../src/games/practice/recall.ts';
import { factsUpTo, isKnown, mapSize } from '../../src/progress/facts.ts';
import { modelChild } from './children.ts';
import { DAY, START } from './results.ts';

const SEEDS = range(20);
const HABITS = [3, 12].flatMap((seconds) => [
  { seconds, when: 'on one day', gap: 300_000 },
  { seconds, when: 'a day apart', gap: DAY },
]);

const isSixToNine = ({ fact: [a, b] }) => a >= 6 && b <= 9;
const isBeyondSix = ({ fact: [, b] }) => b > 6;
const share = (list, isCounted) => list.filter(isCounted).length / list.length;
const roundsOf = (child, count) => range(count).map(() => child.practise());

// Each slips once in twenty at what they know.
const knowsToFiveAndTens = ([a, b], lessons) => (a <= 5 || a === 10 || b === 10 ? 95 : lessons ? 80 : 10);
const knowsTwosAndTens = ([a, b]) => (a <= 2 || a === 10 || b === 10 ? 95 : 5);

describe.each(HABITS)('with answers in $seconds seconds and rounds $when', ({ seconds, gap }) => {
  const children = (percentRight) => SEEDS.map((seed) => modelChild({ percentRight, seed, seconds, gap }));

  test('a child who knows the tables to 5 and the 10s is on the 6s to 9s by round 3', () => {
    const shares = children(knowsToFiveAndTens).map((child) => share(roundsOf(child, 3)[2], isSixToNine));
    expect(sum(shares) / shares.length).toBeGreaterThan(0.7);
    // A few slip twice running in the probe, and take a little longer.
    expect(share(shares, (onThem) => onThem > 0.5)).toBeGreaterThanOrEqual(0.9);
  });

  test('a beginner is asked nothing beyond 6 × 6, and the probe gives them at most five facts to learn', () => {
    for (const child of [...children(() => 0), ...children(knowsTwosAndTens)]) {
      const rounds = roundsOf(child, 4);
      expect(rounds.flat().filter(isBeyondSix)).toEqual([]);
      const hard = rounds[0].filter(({ fact: [a] }) => a > 2);
      expect(new Set(hard.map(({ item }) => item)).size).toBeLessThanOrEqual(5);
    }
  });

  test('a child who knows everything is at the 11s and 12s by round 2', () => {
    for (const child of children(() => 100).slice(0, 5)) {
      const asked = roundsOf(child, 2).flat();
      expect(asked.some(({ fact: [a, b] }) => a >= 6 && a !== 10 && b >= 11)).toBe(true);
    }
  });
});

describe('choose for me', () => {
  test("Beat the clock does not put hard facts into a beginner's rounds", () => {
    for (const seed of SEEDS) {
      const child = modelChild({ percentRight: knowsTwosAndTens, seed });
      child.beatTheClock();
      const rounds = roundsOf(child, 2);
      expect(rounds.flat().filter(isBeyondSix)).toEqual([]);
    }
  });

  test('weak facts come far more often than known ones, and every fact is reached', () => {
    const WEAK = ['fact:3x4', 'fact:4x6', 'fact:6x7', 'fact:7x8', 'fact:8x9', 'fact:7x12'];
    const child = modelChild({
      percentRight: (fact) => (WEAK.includes(factItem(...fact)) ? 40 : 98),
      seconds: 6,
    });
    // First tries only, so a miss that comes back within its round is not counted twice.
    const rounds = roundsOf(child, 80).map((asked) => [...new Set(asked.map(({ item }) => item))]);
    expect(new Set(rounds.slice(0, 40).flat()).size).toBe(78);
    expect(mapSize(child.attempts())).toBe(12);

    const later = rounds.slice(40).flat();
    const timesAsked = (items) => items.map((item) => later.filter((asked) => asked === item).length);
    const known = timesAsked([...child.attempts().keys()].filter((item) => !WEAK.includes(item)));
    expect(Math.min(...timesAsked(WEAK))).toBeGreaterThan((2 * sum(known)) / known.length);
  });

  test('a child who is slow and nearly always wrong still goes on through the first map', () => {
    const asked = roundsOf(modelChild({ percentRight: () => 10, seconds: 20 }), 40).flat();
    expect(new Set(asked.map(({ item }) => item)).size).toBe(20);
  });

  test('rounds open with different facts, even when the same ones are missed every time', () => {
    const firsts = SEEDS.map((seed) => modelChild({ percentRight: () => 100, seed }).practise()[0].item);
    expect(new Set(firsts).size).toBeGreaterThan(3);
    const openers = roundsOf(modelChild({ percentRight: () => 0 }), 6).map(([first]) => first.item);
    expect(new Set(openers).size).toBeGreaterThan(2);
  });

  const tries = (...rights) => rights.map((right, index) => [START - (9 - index) * DAY, right]);
  const history = (facts, ...rights) => facts.map((fact) => [factItem(...fact), tries(...rights)]);
  const planFor = (entries, metInGames = []) =>
    planFacts(
      [],
      { attempts: new Map(entries), metInGames: new Set(metInGames), recall: recallAt(START) },
      1,
    );
  const dealtIn = ({ cards, probe }) =>
    cards.map(itemOf).filter((item) => !probe.slice(1).some(({ items }) => items.includes(item)));

  test('a child who has learned every fact the slow way is not probed again, and starts on their miss', () => {
    const plan = planFor([...history(factsUpTo(12), 0, 1, 1, 1), ...history([[7, 8]], 0, 1, 1, 0)]);
    expect(plan.probe).toEqual([]);
    expect(dealtIn(plan).slice(0, 3)).toContain('fact:7x8');
  });

  test('a miss beyond their level waits, unless it came from two dice in a game', () => {
    const misses = history(
      [
        [4, 6],
        [7, 8],
      ],
      0,
    );
    expect(dealtIn(planFor(misses)).filter((item) => !item.startsWith('fact:1x'))).toEqual([]);
    const afterGames = dealtIn(planFor(misses, ['fact:4x6', 'fact:7x8']));
    expect(afterGames.filter((item) => !item.startsWith('fact:1x'))).toEqual(['fact:4x6']);
  });
});

describe('chosen tables', () => {
  test('one table is asked whole in the first round, and nothing else is', () => {
    const asked = modelChild({ percentRight: () => 100 }).practise([7]);
    const expected = range(12).map((index) => factItem(7, index + 1));
    expect(new Set(asked.map(({ item }) => item))).toEqual(new Set(expected));
  });

  test('only a known fact comes as a division or lacks a factor, and the table is the number given', () => {
    const child = modelChild({ percentRight: ([a, b]) => (a === 7 && b === 8 ? 0 : 100) });
    const forms = range(6).flatMap(() => {
      const before = child.attempts();
      const others = child.practise([7, 12]).filter(({ form }) => form);
      expect(others.filter(({ fact }) => !isKnown(before, fact))).toEqual([]);
      return others;
    });
    expect(new Set(forms.map(({ form }) => form))).toEqual(new Set(['division', 'missingFactor']));
    expect(new Set(forms.map(({ factors }) => factors[0]))).toEqual(new Set([7, 12]));
  });
});

describe('the questions of Beat the clock', () => {
  const questions = (tables, seed) => planClock(tables, { seconds: 6 }, seed).cards;

  test('with no tables they keep to the Year 4 check: no ones, no repeats or reversals, and its limits', () => {
    const LIMITS = { 2: [0, 2], 3: [1, 3], 4: [1, 3], 5: [1, 3], 10: [0, 2], 11: [1, 3] };
    for (const cards of SEEDS.map((seed) => questions([], seed))) {
      expect([cards.length, new Set(cards.map(itemOf)).size]).toEqual([25, 25]);
      expect(cards.flatMap(({ factors }) => factors)).not.toContain(1);
      for (const table of range(11).map((index) => index + 2)) {
        const [least, most] = LIMITS[table] ?? [2, 4];
        const count = cards.filter(({ factors }) => factors[0] === table).length;
        expect(count >= least && count <= most, `${count} of the ${table}s`).toBe(true);
      }
    }
  });

  test.each([[[7]], [[2, 10]], [[3, 4, 8]]])(
    'from %j there are 25, and no fact twice within ten',
    (tables) => {
      const cards = questions(tables, 1);
      expect(cards).toHaveLength(25);
      expect(cards.filter(({ factors }) => !factors.some((factor) => tables.includes(factor)))).toEqual([]);
      for (const start of range(15))
        expect(new Set(cards.slice(start, start + 10).map(itemOf)).size).toBe(10);
    },
  );

  test('a result names its limit and its tables', () => {
    expect(['clock:6:', 'clock:15:7', 'clock:0:7,8', 'facts'].map(card.variantName)).toEqual([
      'Beat the clock (6 s): mixed tables',
      'Beat the clock (15 s): 7 times table',
      'Beat the clock (no limit): tables 7, 8',
      'Times tables',
    ]);
  });
});
