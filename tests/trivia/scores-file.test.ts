import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BLANK, readScoresFile, withScores } from '../../src/games/trivia/scores/format.ts';
import { missingFrom } from '../../src/games/trivia/scores/merge.ts';
import { describeLeftOut, describeLoaded } from '../../src/games/trivia/scores/reports.ts';

const frozen = readFileSync('tests/fixtures/formats/scores-v1.json', 'utf8');
const { scores } = JSON.parse(frozen);
const [ada, zoe] = scores;
const open = (contents) => readScoresFile(new Blob([contents]));
const openRows = (...rows) => open(JSON.stringify({ version: 1, scores: rows }));

describe('reading', () => {
  test('a version 1 file opens, and is written the same', async () => {
    const { rows } = await open(frozen);
    expect(rows.map(({ name, score, total }) => [name, score, total])).toEqual([
      ['Ada', 7, 10],
      ['Zoë', 27, 30],
    ]);
    expect(withScores(BLANK, [{ ...rows[1], profileId: 'private' }, rows[0]])).toBe(frozen);
  });

  test.each([
    ['a byte order mark', `\ufeff${frozen}`],
    ['Windows line endings', frozen.replaceAll('\n', '\r\n')],
    ['UTF-16', Buffer.from(`\ufeff${frozen}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${frozen}`, 'utf16le').swap16()],
    ['Windows-1252', Buffer.from(frozen, 'latin1')],
    ['space around a name', frozen.replace('Ada', ' Ada ')],
    ['numbers in quotes', frozen.replace(/: (\d+)/g, ': "$1"')],
  ])('%s makes no difference', async (_, contents) => {
    expect((await open(contents)).rows).toEqual(scores);
  });

  test.each([
    ['empty', ' \n'],
    ['damaged', frozen.slice(0, 200)],
    ['foreign', 'name,score\nAda,7'],
    ['foreign', '%PDF-1.7'],
    ['foreign', 'null'],
    ['foreign', '{"version":1,"questions":[]}'],
    ['backup', '{"version":1,"profiles":[],"scores":[]}'],
    ['newer', '{"version":2,"rounds":[]}'],
    ['tooLarge', new Uint8Array(10 * 1024 * 1024 + 1)],
  ])('refusal %#: %s', async (cause, contents) => {
    expect(await open(contents)).toBe(cause);
  });

  test.each([
    ['row', null],
    ['name', { ...zoe, name: undefined }],
    ['score', { ...zoe, score: 31 }],
    ['score', { ...zoe, score: '' }],
    ['total', { ...zoe, score: 0, total: 0 }],
    ['playedAt', { ...zoe, playedAt: '01/02/2026' }],
    ['playedAt', { ...zoe, playedAt: '2026-02-30' }],
    ['playedAt', { ...zoe, playedAt: 1e300 }],
  ])('bad row %# is left out for its %s, and the rest are read', async (field, row) => {
    expect(await openRows(ada, row)).toMatchObject({
      rows: [ada],
      leftOut: [{ place: 2, fault: field }],
    });
  });

  test.each(['2026-03-01T13:00:00+01:00', '2026-03-01 12:00Z', '2026-03-01', 1772366400000, 1772366400])(
    '%s is a time',
    async (playedAt) => {
      expect((await openRows({ ...ada, playedAt })).rows[0].playedAt).toBe('2026-03-01T12:00:00.000Z');
    },
  );

  test('adding to a file keeps what the app does not understand', async () => {
    const found = { version: 1, note: 'Class 3', scores: [{ ...ada, house: 'Red' }, 'a stray line'] };
    const added = JSON.parse(withScores(await open(JSON.stringify(found)), [zoe]));
    expect(added).toEqual({ ...found, scores: [...found.scores, zoe] });
  });
});

describe('what the player is told', () => {
  test.each([
    [0, 0, 'That file has no scores in it.'],
    [0, 2, 'Every score in that file is here already.'],
    [1, 1, 'Added 1 score.'],
    [2, 5, 'Added 2 scores. 3 already here.'],
  ])('after adding %i of %i scores', (added, inFile, words) => {
    expect(describeLoaded(added, inFile)).toBe(words);
  });

  test('how many rows were left out, and why the first was', async () => {
    expect(describeLeftOut(await openRows(ada))).toBeUndefined();
    expect(describeLeftOut(await openRows(ada, { ...zoe, deck: null }, null))).toBe(
      '2 scores could not be read. Number 2 in the file has no "deck".',
    );
  });
});

describe('merging', () => {
  test('a known round is neither added again nor changed', () => {
    expect(missingFrom([ada], [ada, { ...ada, score: 10 }, { ...ada, id: '' }, zoe, zoe])).toEqual([zoe]);
  });

  test('another round with the same id is kept under a new one', () => {
    const [added] = missingFrom([ada], [{ ...zoe, id: ada.id }]);
    expect(added).toEqual({ ...zoe, id: expect.not.stringContaining(ada.id) });
  });

  test('rounds alike in all but their ids are both kept', () => {
    expect(missingFrom([ada], [{ ...ada, id: 'twin' }])).toHaveLength(1);
  });

  test('a table and a file that trade scores once have nothing more to trade', () => {
    const rows = fc.array(
      fc.record({
        id: fc.constantFrom('', 'a', 'b', 'c'),
        name: fc.constantFrom('Ada', 'Zoë'),
        deck: fc.constant('Space'),
        score: fc.constantFrom(1, 2),
        total: fc.constant(10),
        playedAt: fc.constantFrom(ada.playedAt, zoe.playedAt),
      }),
    );
    const settles = fc.property(rows, rows, (earlier, found) => {
      const table = missingFrom([], earlier);
      table.push(...missingFrom(table, found));
      const file = [...found, ...missingFrom(found, table)];
      expect(new Set(table.map(({ id }) => id)).size).toBe(table.length);
      expect([missingFrom(table, found), missingFrom(table, file), missingFrom(file, table)]).toEqual([
        [],
        [],
        [],
      ]);
    });
    fc.assert(settles, { seed: 1, numRuns: 500 });
  });
});
