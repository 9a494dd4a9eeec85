import '../decks/served.ts';
import Papa from 'papaparse';
import 'fake-indexeddb/auto';
import { h } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { describe, expect, test } from 'vitest';
import { range } from '../../machines/shared/list.ts';
import { mergeAttempts } from '../../src/progress/attempts.ts';
import { resultsFile } from '../../src/progress/results-file.ts';
import { chiSquared, verdictOn } from '../../src/progress/dice/fairness.ts';
import { factsUpTo, mapSize, statusOf, trickyFacts } from '../../src/progress/facts.ts';
import { readResults } from '../../src/progress/history.ts';
import { ResultList } from '../../src/progress/ResultList.tsx';
import { scoreLine, sidesOf, variantName } from '../../src/progress/scoring.ts';
import { CARDS } from '../../src/shell/cards.ts';
import { read, write } from '../../src/storage/database.ts';
import { profiles } from '../../src/storage/profiles.ts';
import { addResult } from '../../src/storage/results.ts';
import { buildTotals } from '../../src/storage/totals.ts';
import { chooser } from '../machines/table.ts';
import { manyResults, resultOf, START } from './results.ts';

const tries = (marks) => [...marks].map((mark, index) => [index, Number(mark)]);
const attemptsOf = (attempts) => mergeAttempts([{ attempts }], START);
const cardOf = (game) => CARDS.find(({ id }) => id === game);
const store = (results) =>
  write(async (tables) => {
    for (const result of results) await addResult(tables, result, CARDS);
  });

describe('the times-table map', () => {
  test.each([
    ['', 'new'],
    ['0', 'missed'],
    ['1110', 'missed'],
    ['1', 'learning'],
    ['11', 'learning'],
    ['111', 'known'],
    ['00111', 'known'],
    ['111011', 'learning'],
  ])('first tries "%s" make a fact %s, either way round', (marks, status) => {
    const attempts = attemptsOf({ 'fact:3x4': tries(marks) });
    expect([statusOf(attempts, [3, 4]), statusOf(attempts, [4, 3])]).toEqual([status, status]);
  });

  test.each([
    [[2000, 3000, 9000], 'quick'],
    [[2000, 3001, 9000], 'known'],
    [[1000, 1000, undefined, undefined, undefined], 'quick'],
    [[1000, 1000, 1000, 5000, 5000], 'known'],
    [[undefined, undefined, 1000], 'known'],
    [[1000, 1000], 'learning'],
  ])('right answers that took %j ms make it %s', (times, status) => {
    const answers = times.map((ms) => ({ item: 'fact:3x4', right: true, ms }));
    const totals = buildTotals('ada', [resultOf('ada', 0, 'practice', { seat: { answers } })], CARDS);
    expect(statusOf(attemptsOf(totals.attempts), [3, 4])).toBe(status);
  });

  test('tries from two games are taken in the order they were made', () => {
    const array = { attempts: { 'fact:3x4': [[9, 0]] } };
    const practice = { attempts: { 'fact:3x4': tries('111') } };
    expect(statusOf(mergeAttempts([array, practice], START), [3, 4])).toBe('missed');
  });

  test('it grows to hold what has been tried, and when everything on it is known', () => {
    const known = (size) =>
      Object.fromEntries(factsUpTo(size).map(([a, b]) => [`fact:${a}x${b}`, tries('111')]));
    expect(
      [{}, known(5), known(6), { 'fact:2x10': tries('0') }, known(12)].map(attemptsOf).map(mapSize),
    ).toEqual([6, 6, 7, 10, 12]);
  });

  test('tricky facts are those missed lately, worst first', () => {
    const attempts = { 'fact:2x2': tries('0111'), 'fact:2x3': tries('101'), 'fact:7x8': tries('00') };
    expect(trickyFacts(attemptsOf(attempts)).join(' ')).toBe('7,8 2,3');
  });
});

describe('are these dice fair?', () => {
  test('the statistic and its thresholds', () => {
    expect(chiSquared([5, 8, 9, 8, 10, 20])).toBeCloseTo(13.4);
    expect(verdictOn([0, 0, 0, 0, 0, 29])).toBe('tooFew');
    expect(verdictOn([5, 5, 5, 5, 5, 5])).toBe('fair');
    expect(verdictOn([5, 8, 9, 8, 10, 20])).toBe('uneven');
    expect(verdictOn([0, 0, 0, 0, 0, 30])).toBe('veryUneven');
  });

  test('fair dice are called uneven as often as the sentences say', () => {
    const below = chooser(1);
    const verdicts = range(5000).map(() => {
      const faces = [0, 0, 0, 0, 0, 0];
      for (let roll = 0; roll < 120; roll++) faces[below(6)]++;
      return verdictOn(faces);
    });
    const share = (...wanted) =>
      verdicts.filter((verdict) => wanted.includes(verdict)).length / verdicts.length;
    expect(Math.abs(share('uneven', 'veryUneven') - 0.05)).toBeLessThan(0.01);
    expect(Math.abs(share('veryUneven') - 0.01)).toBeLessThan(0.004);
  });
});

test.each([
  ['array', 'solo-10x12', { score: 54 }, '10\u00a0×\u00a012, solo', '54 squares'],
  ['stake', 'wallet', { score: 1 }, '', '1 coin'],
  ['memory', 'hard', { score: 4 }, 'Hard', '4 stars'],
  ['memory', 'easy', { outcome: 'abandoned', counts: { pairs: 2 } }, 'Easy', '2 pairs'],
  ['trivia', 'space', { score: 7, counts: { questions: 10 } }, 'space', '7 of 10'],
  ['array', '10x10', { score: 1 }, '10\u00a0×\u00a010', '1 square'],
  ['array', 'friend-constructor', { score: 1 }, 'friend-constructor', '1 square'],
  ['memory', 'friend-constructor', { score: 1 }, 'friend-constructor', '1 star'],
  ['pig', 'constructor', { score: 1 }, 'constructor', '1 point'],
  ['pig', 'goal-30', { score: 31 }, 'First to 30', '31 points'],
])('a result in %s (%s) reads well', (game, variant, seat, name, score) => {
  const result = resultOf('ada', 0, game, { variant, seat });
  const card = cardOf(game);
  expect([variantName(card, variant), scoreLine(card, variant, sidesOf(result, 'ada'))]).toEqual([
    name,
    score,
  ]);
});

test('pages of chosen games hold each result once, newest first, even when times tie', async () => {
  const results = manyResults('paged', 60).map((result, index) => ({
    ...result,
    endedAt: START + (index >> 2),
  }));
  await store(results);
  const games = ['array', 'pig', 'memory'];
  const seen = [];
  for (let hasMore = true; hasMore;) {
    const page = await read((tables) => readResults(tables, 'paged', games, 5, seen.at(-1)));
    expect(page.results).toHaveLength(5);
    seen.push(...page.results);
    hasMore = page.hasMore;
  }
  const ids = (list) => list.map(({ id }) => id).sort();
  expect(ids(seen)).toEqual(ids(results.filter(({ game }) => games.includes(game))));
  expect(seen).toEqual(seen.toSorted((a, b) => b.endedAt - a.endedAt));
});

describe('the CSV', () => {
  async function rowsFor(player, game = 'pig') {
    const file = await resultsFile(player, [cardOf(game)], START);
    expect([...new Uint8Array(await file.arrayBuffer()).slice(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
    return Papa.parse(await file.text(), { header: true, newline: '\r\n', skipEmptyLines: true }).data;
  }

  test.each(['=1+1', '+1', '-2', '@SUM(A1)', ' =1', '=a\nb', '\t=1'])(
    '%j stays text in every column',
    async (name) => {
      const id = `csv-${encodeURIComponent(name)}`;
      await store([resultOf(id, 0, 'pig', { title: name, rival: { name } })]);
      const [row] = await rowsFor({ id, name });
      expect([row.Player, row.Variant, row.Against]).toEqual(range(3).map(() => `'${name}`));
    },
  );

  test('guests and robots have their names, and a size is plain text', async () => {
    const variant = 'versus-10x12';
    await store([
      resultOf('host', 0, 'array', { variant, rival: { kind: 'person' } }),
      resultOf('host', 1, 'array', { variant, rival: { kind: 'computer' } }),
    ]);
    expect(await rowsFor({ id: 'host', name: 'Ada' }, 'array')).toMatchObject([
      { Against: 'Robo', Game: 'Array Game', Variant: '10 × 12, a grid each' },
      { Against: 'Guest' },
    ]);
  });

  test.each([
    ['array', 'forfeits', 'Two forfeits'],
    ['stake', 'bank-broken', 'Broke the bank'],
    ['trivia', 'finished', 'Round finished'],
    ['trivia', 'retried', 'Retry finished'],
    ['practice', 'practised', 'Round finished'],
    ['memory', 'abandoned', 'Abandoned'],
    ['pig', 'constructor', 'constructor'],
  ])('the ending of %s that is stored as %s is in words', async (game, ending, words) => {
    await store([resultOf(ending, 0, game, { ending })]);
    expect(await rowsFor({ id: ending, name: 'Ada' }, game)).toMatchObject([{ Ending: words }]);
  });

  test.each([45_000, 45_003, 45_999])('%i ms is 45 seconds, as it is in History', async (playedMs) => {
    const id = `timed-${playedMs}`;
    const results = [resultOf(id, 0, 'array', { playedMs })];
    await store(results);
    expect(await rowsFor({ id, name: 'Ada' }, 'array')).toMatchObject([{ Seconds: '45' }]);
    expect(renderToString(h(ResultList, { results, profileId: id, cards: CARDS }))).toContain(' 0:45 ');
  });

  test('at a large table it gives the leading rival, by their present name', async () => {
    const game = resultOf('loser', 0, 'pig', { seat: { outcome: 'loss' }, rival: { score: 12 } });
    game.seats.push({ ...game.seats[0], profileId: 'bo', name: 'Bo', outcome: 'win', score: 101 });
    await store([game]);
    profiles.set([{ id: 'bo', name: 'Robert' }]);
    const [row] = await rowsFor({ id: 'loser', name: 'Ada' });
    expect(row).toMatchObject({ Outcome: 'Lost', Against: 'Robert', 'Their score': '101' });
    expect(Object.keys(row).join()).toBe(
      'Date,Player,Game,Variant,Outcome,Ending,Score,Against,Their score,Seconds,Rolls,Questions,Right first time',
    );
  });

  test('it holds every page of the games on show, with names intact', async () => {
    await store(manyResults('long', 600));
    const rows = await rowsFor({ id: 'long', name: 'Zoë, "Z"' });
    expect(rows).toHaveLength(100);
    expect(rows[0]).toMatchObject({
      Player: 'Zoë, "Z"',
      Variant: 'First to 100',
      Outcome: 'Won',
      Score: '104',
    });
    expect(rows[0].Date).toMatch(/^2026-08-\d\d \d\d:\d\d$/);
  });
});
