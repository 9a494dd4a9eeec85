import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';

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
  seats: [{ ...ada, outcome: 'win', score: 9, rolls: [], answers: [] }],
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
afterEach(() => vi.restoreAllMocks());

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

test('writes that a full disk refused are read back, and stored once there is room', async () => {
  const full = fillDisk();
  await saves.saveCheckpoint(progress('a', 1));
  await saves.closeMatch(progress('a', 2), result, rules);
  expect([database.storageHealth.get(), (await rows('results')).length]).toEqual(['failing', 1]);

  full.mockRestore();
  await database.write(async () => {});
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
