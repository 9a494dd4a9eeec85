import 'fake-indexeddb/auto';
import { beforeAll, describe, expect, test } from 'vitest';
import { createActor, SimulatedClock } from 'xstate';
import { range, sum } from '../../machines/shared/list.ts';
import { barsOf, NO_ROLLS, pointsOf, withThrows } from '../../src/progress/dice/counts.ts';
import { pretendMachine } from '../../src/progress/dice/pretend-machine.ts';
import { MOST_GAMES_READ, readAllTime, readInOrder } from '../../src/progress/dice/real-rolls.ts';
import { read, write } from '../../src/storage/database.ts';
import { addResult } from '../../src/storage/results.ts';
import { resultOf } from './results.ts';

const cameUp = (counts, kind) =>
  Object.fromEntries(barsOf(counts, kind).flatMap(({ value, rolled }) => (rolled ? [[value, rolled]] : [])));

describe('counting', () => {
  test('every die has a face, and only a throw of two has a sum and a product', () => {
    const counts = withThrows(NO_ROLLS, [[6], [3, 4], [2, 6], [1, 1, 1, 1]]);
    expect(counts.faces).toEqual([4, 1, 1, 1, 0, 2]);
    expect([cameUp(counts, 'sums'), cameUp(counts, 'products')]).toEqual([{ 7: 1, 8: 1 }, { 12: 2 }]);
  });

  test('each value is expected by the ways there are to roll it', () => {
    const counts = withThrows(NO_ROLLS, Array(36).fill([3, 4]));
    const expected = (kind) => barsOf(counts, kind).map((bar) => bar.expected);
    expect(expected('faces')).toEqual([12, 12, 12, 12, 12, 12]);
    expect(expected('sums')).toEqual([1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]);
    expect(expected('products')).toEqual([1, 2, 2, 3, 2, 4, 2, 1, 2, 4, 2, 1, 2, 2, 2, 1, 2, 1]);
  });

  test('the line is short, ends on the last roll, and is the same however the throws arrive', () => {
    const throws = range(10_003).map((roll) => [roll < 100 ? 1 : 2]);
    const points = pointsOf(withThrows(NO_ROLLS, throws));
    expect(points.length).toBeLessThan(150);
    expect(points).toContainEqual({ rolls: 200, shares: [0.5, 0.5, 0, 0, 0, 0] });
    expect(points.at(-1).rolls).toBe(10_003);
    expect(pointsOf(withThrows(withThrows(NO_ROLLS, throws.slice(0, 777)), throws.slice(777)))).toEqual(
      points,
    );
  });
});

describe('real rolls', () => {
  const GAMES = ['array', 'pig'];
  const ada = { players: ['ada'], games: GAMES };
  const family = { players: ['ada', 'bo'], games: GAMES };
  const inOrder = (source, span) => read((tables) => readInOrder(tables, source, span));
  /** A short line stops at every roll, so it tells their order. */
  const orderOf = ({ counts: { stops } }) =>
    stops.map((stop, index) => 1 + stop.findIndex((count, face) => count > (stops[index - 1]?.[face] ?? 0)));

  beforeAll(async () => {
    const results = [
      resultOf('ada', 0, 'pig', { seat: { rolls: [[6], [1]] }, rival: { rolls: [[2], [2]] } }),
      resultOf('bo', 1, 'array', { seat: { rolls: [[5, 5]] } }),
      resultOf('ada', 2, 'array', {
        seat: { rolls: [[3, 4]] },
        rival: { kind: 'person', profileId: 'bo', rolls: [[1, 2]] },
      }),
      resultOf('ada', 3, 'pig', { seat: { rolls: [[5]] } }),
      resultOf('ada', 4, 'pig', { seat: { rolls: [[2]] } }),
      resultOf('ada', 5, 'stake', { seat: { rolls: [[6, 6, 6, 6]] } }),
      resultOf('ada', 6, 'pig', { ending: 'abandoned' }),
    ];
    for (const result of results) await write((tables) => addResult(tables, result, []));
  });

  test.each([
    ["a child's own, without the computer's", ada, 'all', [6, 1, 3, 4, 5, 2]],
    ["the family's, with a shared match once", family, 'all', [6, 1, 5, 5, 3, 4, 1, 2, 5, 2]],
    ['the last game that had any', ada, 'last', [2]],
    ['the last three', family, 'three', [3, 4, 1, 2, 5, 2]],
    ['the last three of one game', { ...ada, games: ['pig'] }, 'three', [6, 1, 5, 2]],
  ])('come in the order of play: %s', async (_, source, span, order) => {
    const rolls = await inOrder(source, span);
    expect([orderOf(rolls), rolls.isCut]).toEqual([order, false]);
  });

  test.each(['faces', 'sums', 'products'])('have the same %s in totals as in results', async (kind) => {
    const fromTotals = await read((tables) => readAllTime(tables, family));
    expect(barsOf(fromTotals, kind)).toEqual(barsOf((await inOrder(family, 'all')).counts, kind));
  });

  test('are read only so far back, and say when that leaves some out', async () => {
    const add = (days, face) =>
      write(async (tables) => {
        for (const day of days)
          await addResult(tables, resultOf('cy', day, GAMES[day % 2], { seat: { rolls: [[face]] } }), []);
      });
    const cy = { players: ['cy'], games: GAMES };
    const counts = { faces: [0, MOST_GAMES_READ, 0, 0, 0, 0] };
    await add(
      range(MOST_GAMES_READ).map((day) => day + 1),
      2,
    );
    expect(await inOrder(cy, 'all')).toMatchObject({ counts, isCut: false });
    await add([0], 1);
    expect(await inOrder(cy, 'all')).toMatchObject({ counts, isCut: true });
    expect((await inOrder(cy, 'three')).isCut).toBe(false);
  });
});

describe('pretend dice', () => {
  function start() {
    const clock = new SimulatedClock();
    const actor = createActor(pretendMachine, { input: { seed: 1 }, clock }).start();
    const counts = () => actor.getSnapshot().context.counts;
    return {
      actor,
      counts,
      roll: (dice, atOnce = false) => actor.send({ type: 'ROLL', dice, atOnce }),
      /** How many had landed at each step. */
      settle() {
        const landed = [];
        for (; actor.getSnapshot().matches('rolling'); clock.increment(100)) landed.push(sum(counts().faces));
        return landed;
      },
    };
  }

  test.each([10, 100, 10_000])('%i land in a few handfuls, just as they would all at once', (dice) => {
    const [slow, quick] = [start(), start()];
    slow.roll(dice);
    quick.roll(dice, true);
    const landed = slow.settle();
    expect([landed[0], landed.at(-1), quick.settle()]).toEqual([2, dice, []]);
    expect(landed.length).toBeLessThan(35);
    expect(slow.counts()).toEqual(quick.counts());
    expect(sum(Object.values(slow.counts().sums))).toBe(dice / 2);
  });

  test('a tap while they roll adds its dice, and starting again drops those in the air', () => {
    const { actor, counts, roll, settle } = start();
    roll(10_000);
    roll(10);
    expect(settle().at(-1)).toBe(10_010);
    roll(100);
    actor.send({ type: 'START_AGAIN' });
    expect([settle(), counts()]).toEqual([[], NO_ROLLS]);
    roll(10);
    expect(settle().at(-1)).toBe(10);
  });
});
