import { describe, expect, test, vi } from 'vitest';
import { createActor } from 'xstate';
import { THEMES } from '../../machines/memory/cards.ts';
import { LEVELS, PAIRS } from '../../machines/memory/levels.ts';
import { memoryLogic } from '../../machines/memory/logic.ts';
import { beatsBest, statusOf } from '../../machines/memory/rules.ts';
import { range, sum } from '../../machines/shared/list.ts';
import { describeContract } from './contract.ts';
import { computer, person, sitDown } from './table.ts';

const solo = [person('Ada')];
const friends = [person('Ada'), person('Ben')];
const photos = range(12).map((index) => ({ image: `photo-${index}`, description: `Cousin ${index}` }));
const deck = { id: 'family', name: 'Family', cover: photos[0], pictures: photos };
const tap = (index) => ({ type: 'FLIP', index });
const cardsThatAre = (status, state) =>
  range(state.cards.length).filter((index) => statusOf(state, index) === status);

/** Cards 0 and 1 are a pair, then 2 and 3, and so on. */
const inOrder = (seats, facts) => ({
  ...memoryLogic.begin({ level: 'easy', theme: 'food', peekMs: 900 }, seats, 1, 0),
  cards: range(8).map((index) => ({ kind: 'picture', value: index >> 1, parts: [] })),
  ...facts,
});

function afterTaps(seats, indexes) {
  const table = sitDown(memoryLogic, inOrder(seats));
  indexes.forEach((index) => table.send(tap(index)));
  return table;
}

describeContract(memoryLogic, {
  matches: [...THEMES.map((theme) => ({ theme })), { theme: 'animals', deck }].map((faces, index) => ({
    options: { level: LEVELS[index % LEVELS.length], ...faces, peekMs: 900 },
    seats: index % 2 ? solo : friends,
  })),
  seeds: 2,
  move: ({ context }, below) => {
    const down = cardsThatAre('down', context);
    const partner = down.find((index) => context.cards[index].value === context.cards[context.up[0]]?.value);
    return tap(partner !== undefined && below(3) === 0 ? partner : down[below(down.length)]);
  },
  mash: ({ context }, below) => tap(below(context.cards.length + 2) - 1),
  invariant: (state, snapshot) => {
    expect(cardsThatAre('up', state).length).toBeLessThanOrEqual(snapshot.matches('mismatched') ? 2 : 1);
    expect(cardsThatAre('matched', state)).toHaveLength(2 * state.found.length);
    expect(sum(state.turns)).toBeGreaterThanOrEqual(state.found.length);
  },
});

describe('a turn', () => {
  test('a card never matches itself, and only a real, face-down card can be flipped', () => {
    const snapshot = afterTaps(solo, [0, 1, 2, 2, 2]).snapshot();
    expect(snapshot.context).toMatchObject({ up: [2], turns: [1], found: [{ value: 0, seat: 0 }] });
    expect([-1, 0, 1, 2, 3, 3.5, 7, 8, NaN].filter((index) => snapshot.can(tap(index)))).toEqual([3, 7]);
  });

  test('each mismatch stays up for its full time', ({ onTestFinished }) => {
    vi.useFakeTimers();
    onTestFinished(() => vi.useRealTimers());
    const actor = createActor(memoryLogic.machine, {
      input: inOrder(solo, { up: [0, 2], turns: [1] }),
    }).start();
    vi.advanceTimersByTime(800);
    [4, 6].forEach((index) => actor.send(tap(index)));
    vi.advanceTimersByTime(899);
    expect(actor.getSnapshot().context.up).toEqual([4, 6]);
    vi.advanceTimersByTime(1);
    expect(actor.getSnapshot().context).toMatchObject({ up: [], turns: [2] });
  });

  test.each([
    ['a face-down card', 3, [3]],
    ['one of the two', 2, []],
    ['a matched card', 0, []],
  ])("a tap on %s ends a mismatch at once, and is the friend's", (_, index, up) => {
    const table = afterTaps(friends, [0, 1, 2, 4, index]);
    expect(table.snapshot().context).toMatchObject({ up, seat: 1, turns: [2, 0] });
    expect(table.wait()).toBe(false);
  });

  test('a pair earns another go', () => {
    const table = afterTaps(friends, [0, 1]);
    expect(table.snapshot().value).toBe('matched');
    table.settle();
    const { value, context } = table.snapshot();
    expect([value, context.seat]).toEqual([{ choosing: 'anotherGo' }, 0]);
  });
});

test('only a board cleared alone, for more stars, beats a best', () => {
  const after = (seats, taps) => afterTaps(seats, taps).snapshot().context;
  expect([4, 5].map((best) => beatsBest(after(solo, range(8)), best))).toEqual([true, false]);
  expect(beatsBest(after(solo, range(6)), 0)).toBe(false);
  expect(beatsBest(after(friends, range(8)), 0)).toBe(false);
});

describe('a deck as the theme', () => {
  const begin = (level, faces) =>
    memoryLogic.begin({ level, theme: 'animals', peekMs: 900, ...faces }, solo, 1, 0);

  test.each(LEVELS)('fills a whole %s board, from the front of its pictures', (level) => {
    const values = begin(level, { deck }).cards.map(({ value }) => value);
    expect(values.sort((a, b) => a - b)).toEqual(range(2 * PAIRS[level]).map((index) => index >> 1));
  });

  test('is still a sound save to a version that passes over the deck', () => {
    const state = begin('hard', { deck });
    const older = { ...state, options: begin('hard').options };
    expect([state, older].map((each) => memoryLogic.parse(each, 1))).toEqual([state, older]);
  });

  test('is refused if a card would have no picture', () => {
    const state = begin('hard', { deck: { ...deck, pictures: photos.slice(0, 7) } });
    expect(() => memoryLogic.parse(state, 1)).toThrow();
  });
});

describe('the summary', () => {
  const misses = (count) => range(count).flatMap((miss) => (miss % 2 ? [0, 2] : [4, 6]));
  test.each([
    [solo, range(8), 'cleared', 'easy', [['completed', 5, 4, 4]]],
    [solo, [...misses(5), ...range(8)], 'cleared', 'easy', [['completed', 4, 9, 4]]],
    [solo, [0, 1], 'abandoned', 'easy', [['abandoned', 0, 1, 1]]],
    [
      friends,
      [0, 1, 4, 6, 2, 3, 4, 5, 6, 7],
      'most-pairs',
      'friend-easy',
      [
        ['loss', 1, 2, 1],
        ['win', 3, 3, 3],
      ],
    ],
    [
      friends,
      [0, 1, 2, 3, 5, 6, 4, 5, 6, 7],
      'most-pairs',
      'friend-easy',
      [
        ['draw', 2, 3, 2],
        ['draw', 2, 2, 2],
      ],
    ],
  ])('of match %#', (seats, taps, ending, variant, expected) => {
    const summary = memoryLogic.summarise(afterTaps(seats, taps).snapshot().context);
    expect(summary).toMatchObject({ ending, variant });
    expect(
      summary.seats.map(({ outcome, score, counts }) => [outcome, score, counts.turns, counts.pairs]),
    ).toEqual(expected);
  });
});

const foundBy = (seat, ...values) => ({ turns: [5], found: values.map((value) => ({ value, seat })) });
test.each([
  [{ cards: inOrder(solo).cards.slice(2) }, 'not pairs'],
  [{ cards: inOrder(solo).cards.with(0, { kind: 'picture', value: 1, parts: [] }) }, 'not pairs'],
  [{ options: { level: 'easy', theme: 'dice', peekMs: 900 } }, 'not pairs'],
  [{ seat: 1 }, 'seats'],
  [{ seats: [computer('easy')] }, 'seats'],
  [{ turns: [] }, 'seats'],
  [foundBy(1, 0), 'seats'],
  [foundBy(0, 0, 0), 'fit the cards'],
  [foundBy(0, 9), 'fit the cards'],
  [{ ...foundBy(0, 0), up: [1] }, 'fit the cards'],
  [{ up: [8] }, 'fit the cards'],
  [{ up: [0, 0] }, 'fit the cards'],
  [{ up: [0, 1] }, 'fit the cards'],
])('impossible save %# is refused', (facts, reason) => {
  expect(() => memoryLogic.parse(inOrder(solo, facts), 1)).toThrow(reason);
});
