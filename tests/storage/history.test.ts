import 'fake-indexeddb/auto';
import { beforeAll, expect, test } from 'vitest';
import { range } from '../../machines/shared/list.ts';
import { read, writeOrFail } from '../../src/storage/database.ts';
import { addResult, ALL_GAMES, dayKeys, historyFrom, readHistory } from '../../src/storage/results.ts';
import { DAY, resultOf } from '../progress/results.ts';

// The first moment there is, both sides of a midnight, a crowded day, and many days with one game each.
const TIMES = [
  0,
  DAY - 1,
  DAY,
  DAY + 1,
  ...range(30).map((index) => 5 * DAY + index),
  ...range(30).map((index) => (10 + 2 * index) * DAY),
];
const NEWEST_FIRST = TIMES.map((endedAt, index) => resultOf('ada', index, 'pig', { endedAt })).reverse();

const add = (results) =>
  writeOrFail(async (tables) => {
    for (const result of results) await addResult(tables, result, []);
  });

const page = (game, limit, after, profileId = 'ada') =>
  read((tables) => readHistory(tables, profileId, game, limit, after));

beforeAll(() => add(NEWEST_FIRST.toSorted((a, b) => (a.id < b.id ? -1 : 1))));

test.each([1, 7, 30, 64, 100])('pages of %i give every result once, newest first', async (limit) => {
  const found = [];
  let after;
  do {
    const { results, next } = await page(ALL_GAMES, limit, after);
    expect(results).toHaveLength(Math.min(limit, TIMES.length - found.length));
    found.push(...results);
    after = next;
  } while (after);
  expect(found).toEqual(NEWEST_FIRST);
});

test.each([0, DAY - 1, DAY, 5 * DAY + 10, 11 * DAY])('a page can begin at %i ms', async (time) => {
  const { results } = await page('pig', 100, historyFrom('ada', 'pig', time));
  expect(results).toEqual(NEWEST_FIRST.filter(({ endedAt }) => endedAt <= time));
});

test.each([null, 7, {}, [null]])(
  'a day damaged into %j is passed over, and takes new results',
  async (row) => {
    const id = `bo${JSON.stringify(row)}`;
    const [earlier, later] = range(2).map((day) => resultOf(id, day, 'pig'));
    await add([earlier]);
    await writeOrFail(async (tables) => tables.put('history', dayKeys(id, later)[0], row));
    expect((await page('pig', 1, undefined, id)).results).toEqual([earlier]);
    await add([later]);
    expect((await page('pig', 2, undefined, id)).results).toEqual([later, earlier]);
  },
);
