import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { withDamage } from '../../src/storage/tables.ts';
import { deck } from '../backup/samples.ts';

let database, saves;
const ada = { kind: 'person', name: 'Ada', avatar: 'fox', profileId: 'ada' };
const progress = (writer, revision, base = null) => ({
  save: {
    profileId: 'ada',
    game: 'pig',
    matchId: 'match',
    writer,
    revision,
    version: 1,
    state: { revision },
  },
  base,
});
const result = {
  id: 'match',
  game: 'pig',
  ending: 'goal',
  variant: 'v',
  endedAt: 1,
  playedMs: 1,
  seats: [{ ...ada, outcome: 'win', score: 9, rolls: [], answers: [], counts: {} }],
};
const rules = { id: 'pig', endings: {} };
const rows = (store, span) => database.read((tables) => tables.list(store, span));
const fillDisk = () =>
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });

beforeEach(async () => {
  vi.resetModules();
  vi.stubGlobal('indexedDB', new IDBFactory());
  database = await import('../../src/storage/database.ts');
  saves = await import('../../src/storage/saves.ts');
  await database.write(async (tables) => tables.put('profiles', 'ada', { id: 'ada' }));
});
afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

test('of two tabs that opened the same save, the second to write is refused', async () => {
  await saves.saveCheckpoint(progress('first', 1));
  const base = { writer: 'first', revision: 1 };
  expect(await saves.saveCheckpoint(progress('a', 2, base))).toBe(true);
  expect(await saves.saveCheckpoint(progress('b', 2, base))).toBe(false);
  expect(await saves.closeMatch(progress('b', 9, base), result, rules)).toBe(false);
  expect(await saves.saveCheckpoint(progress('a', 3, base))).toBe(true);
  expect(await rows('results')).toEqual([]);
});

test('a finished match counts once and cannot be saved again', async () => {
  expect(await saves.closeMatch(progress('a', 1), result, rules)).toBe(true);
  expect(await saves.closeMatch(progress('a', 1), result, rules)).toBe(false);
  expect(await saves.saveCheckpoint(progress('a', 2))).toBe(false);
  expect((await rows('totals'))[0][1].tally).toEqual({ goal: { win: 1 } });
  expect(await rows('saves')).toEqual([]);
});

test('writes that a full disk refused are read back, and stored unasked once there is room', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const full = fillDisk();
  await saves.saveCheckpoint(progress('a', 1));
  await saves.closeMatch(progress('a', 2), result, rules);
  expect([database.storageHealth.get(), (await rows('results')).length]).toEqual(['failing', 1]);

  vi.runOnlyPendingTimers();
  await rows('results');
  expect(database.hasWaitingWrites.get()).toBe(true);

  full.mockRestore();
  vi.runOnlyPendingTimers();
  await rows('results');
  expect(database.storageHealth.get()).toBe('working');
  expect((await rows('totals'))[0][1].tally).toEqual({ goal: { win: 1 } });
});

test('pages of a list merge the disk with what is waiting', async () => {
  await database.write(async (tables) =>
    ['k/1', 'k/2', 'k/4', 'other'].forEach((key) => tables.put('device', key, key)),
  );
  fillDisk();
  await database.write(async (tables) => {
    tables.delete('device', 'k/1');
    tables.put('device', 'k/3', 'k/3');
  });
  const keys = async (span) => (await rows('device', { prefix: 'k/', ...span })).map(([key]) => key);
  expect(await keys({ limit: 2 })).toEqual(['k/2', 'k/3']);
  expect(await keys({ after: 'k/3' })).toEqual(['k/4']);
});

test('held storage starts nothing, and then keeps the order it was asked in', async () => {
  let release;
  const started = [];
  database.holdStorageUntil(new Promise((resolve) => (release = resolve)));
  const jobs = [
    database.write(async () => started.push('write')),
    database.read(async () => started.push('read')),
  ];
  await new Promise((resolve) => setTimeout(resolve, 30));
  expect(started).toEqual([]);
  release();
  await Promise.all(jobs);
  expect(started).toEqual(['write', 'read']);
});

test('faulty work changes nothing, and storage is not blamed for it', async () => {
  const faulty = async (tables) => {
    tables.put('device', 'half', 1);
    throw new Error('bug');
  };
  await expect(database.write(faulty)).rejects.toThrow('bug');
  expect([database.storageHealth.get(), await rows('device')]).toEqual(['working', []]);
});

test('reads pass over damaged rows, which stay, and pages are still full', async () => {
  const planted = [null, 'torn', result, { id: 'x' }, { ...result, seats: [null] }, result, result];
  await database.write(async (tables) => planted.forEach((row, key) => tables.put('results', `${key}`, row)));
  expect((await rows('results', { limit: 2 })).map(([key]) => key)).toEqual(['2', '5']);
  expect(await database.read((tables) => tables.get('results', '0'))).toBeUndefined();
  expect(await database.read((tables) => withDamage(tables).list('results'))).toHaveLength(7);
});

test('a profile with a damaged field keeps the rest', async () => {
  await database.write(async (tables) =>
    tables.put('profiles', 'ada', { id: 'ada', name: 'Ada', choices: 7 }),
  );
  expect(await rows('profiles')).toMatchObject([['ada', { name: 'Ada', choices: {}, fixedLevels: {} }]]);
});

test('with no database at all, what is in memory can be deleted', async () => {
  vi.resetModules();
  vi.stubGlobal('indexedDB', undefined);
  database = await import('../../src/storage/database.ts');
  const { deleteDeck } = await import('../../src/decks/store.ts');
  await database.write(async (tables) => tables.put('decks', 'sums', deck('sums', 'Sums')));
  expect(await rows('decks')).toHaveLength(1);
  await deleteDeck('sums');
  expect(await rows('decks')).toEqual([]);
});
