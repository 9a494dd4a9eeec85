import 'fake-indexeddb/auto';
import { beforeEach, expect, test } from 'vitest';
import { mergeScores, missingFrom } from '../../src/games/trivia/scores/merge.ts';
import { syncFile } from '../../src/games/trivia/scores/sync.ts';
import { write } from '../../src/storage/database.ts';
import { profiles } from '../../src/storage/profiles.ts';
import { newId } from '../../src/storage/schema.ts';
import { putScore } from '../../src/storage/scores.ts';
import { profile, score } from '../backup/samples.ts';

const round = score(newId(), { name: 'Bo' });

beforeEach(async () => {
  await write(async (tables) => putScore(tables, { ...round, profileId: 'bo' }));
  profiles.set([profile('bo', 'Robert')]);
});

test.each([
  ['the name of the time', round],
  ['a name in between', { ...round, name: 'Bob' }],
  ['the present name', { ...round, name: 'Robert' }],
  ['the name of the time and no id', { ...round, id: '' }],
  ['the present name and no id', { ...round, id: '', name: 'Robert' }],
])("a file with a player's round under %s adds nothing", async (_, row) => {
  expect(await write((tables) => mergeScores(tables, [row]))).toBe(0);
});

test('two children numbered 1 in two files are two rounds', () => {
  expect(missingFrom([score('1', { name: 'Cy' })], [score('1', { name: 'Di' })])).toHaveLength(1);
});

test('a linked file takes the new name once, and keeps all else', async () => {
  const others = [score('1', { name: 'Bo', score: 1 }), 'a stray line'];
  const versions = [JSON.stringify({ version: 1, scores: [{ ...round, house: 'Red' }, ...others] })];
  const file = {
    getFile: async () => new Blob([versions.at(-1)]),
    createWritable: async () => ({ write: (text) => versions.push(text), close() {} }),
  };
  await syncFile(file);
  await syncFile(file);
  expect(versions.slice(1).map((text) => JSON.parse(text).scores)).toEqual([
    [{ ...round, name: 'Robert', house: 'Red' }, ...others],
  ]);
});
