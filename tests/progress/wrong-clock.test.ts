import 'fake-indexeddb/auto';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { range } from '../../machines/shared/list.ts';
import { recallAt } from '../../src/games/practice/recall.ts';
import { schedule } from '../../src/games/practice/schedule.ts';
import { statusOf, trickyFacts } from '../../src/progress/facts.ts';
import { decksIn, readOverview } from '../../src/progress/overview.ts';
import { CARDS } from '../../src/shell/cards.ts';
import { read, write } from '../../src/storage/database.ts';
import { addResult } from '../../src/storage/results.ts';
import { newId } from '../../src/storage/schema.ts';
import { DAY, resultOf, START } from './results.ts';

const TODAY = 100;
const NEXT_YEAR = TODAY + 365;

beforeEach(() => vi.setSystemTime(START + TODAY * DAY));
afterEach(() => vi.useRealTimers());

/** Each game is its day, its id and the rest of its result. They are played in this order. */
async function overviewAfter(games) {
  const player = newId();
  await write(async (tables) => {
    for (const game of games) await addResult(tables, resultOf(player, ...game), CARDS);
  });
  return read((tables) => readOverview(tables, player, CARDS, CARDS));
}

/** One try at 3 × 4 a day. */
const tries = (firstDay, marks, game = 'practice') =>
  [...marks].map((mark, index) => [
    firstDay + index,
    game,
    { seat: { answers: [{ item: 'fact:3x4', right: mark === '1' }] } },
  ]);
const otherGames = (firstDay, count) => range(count).map((index) => [firstDay + index, 'practice']);
const twelve = (mark) => mark.repeat(12);

test.each([
  ['a miss, then five right', [tries(NEXT_YEAR, '0'), tries(90, '11111')], 'known'],
  ['a miss in another game', [tries(NEXT_YEAR, '0', 'array'), tries(90, '111')], 'known'],
  ['twelve misses, then three right', [tries(NEXT_YEAR, twelve('0')), tries(90, '111')], 'known'],
  ['three right, then twelve misses', [tries(90, '111'), tries(NEXT_YEAR, twelve('0'))], 'known'],
  ['three right, long ago', [tries(0, '111'), otherGames(3, 60), tries(NEXT_YEAR, twelve('0'))], 'known'],
  ['twelve right, then a miss', [tries(NEXT_YEAR, twelve('1')), tries(90, '0')], 'missed'],
  ['no real try at all', [tries(NEXT_YEAR, '0111')], 'known'],
  ['a miss that is only a time zone ahead', [tries(90, '111'), tries(TODAY + 0.5, '0')], 'missed'],
])('with tries dated ahead, the map, the report and the schedule agree: %s', async (_, games, status) => {
  const { attempts } = await overviewAfter(games.flat());
  const isMissed = status === 'missed';
  expect(statusOf(attempts, [3, 4])).toBe(status);
  expect(trickyFacts(attempts)).toEqual(isMissed ? [[3, 4]] : []);
  // Only a miss comes before something that has faded altogether.
  const plan = schedule(
    ['faded', 'fact:3x4'],
    new Map([...attempts, ['faded', [[0, 1]]]]),
    recallAt(Date.now()),
  );
  expect(plan[0]).toBe(isMissed ? 'fact:3x4' : 'faded');
});

test('decks are ordered and named by when they were really played, and every answer counts', async () => {
  const round = (day, variant, title) => [
    day,
    'trivia',
    { variant, title, seat: { answers: [{ item: 'q', right: true }] } },
  ];
  const { games } = await overviewAfter([
    round(NEXT_YEAR, 'a', 'Old name'),
    round(NEXT_YEAR + 1, 'b', 'Only ahead'),
    round(80, 'c', 'Earlier'),
    round(90, 'a', 'New name'),
  ]);
  expect(decksIn(games.get('trivia')).map(({ title, asked }) => [title, asked])).toEqual([
    ['New name', 2],
    ['Earlier', 1],
    ['Only ahead', 1],
  ]);
});
