import 'fake-indexeddb/auto';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { range } from '../../machines/shared/list.ts';
import { CARDS } from '../../src/shell/cards.ts';
import { allStored } from '../../src/storage/all-stored.ts';
import {
  hasWaitingWrites,
  read,
  retryStorage,
  storageHealth,
  writeOrFail,
} from '../../src/storage/database.ts';
import { countGames, deleteProfile } from '../../src/storage/delete-profile.ts';
import { readDeleted } from '../../src/storage/deletions.ts';
import { onDisk } from '../../src/storage/disk.ts';
import { finishDeletes } from '../../src/storage/finish-deletes.ts';
import { addResult, profileIdsIn } from '../../src/storage/results.ts';
import { closeMatch, keepUnsavedMove, saveCheckpoint } from '../../src/storage/saves.ts';
import { playerKey, STORE_NAMES } from '../../src/storage/schema.ts';
import { putScore } from '../../src/storage/scores.ts';
import { withDamage } from '../../src/storage/tables.ts';
import { buildTotals } from '../../src/storage/totals.ts';

const person = (name) => ({ kind: 'person', name, avatar: `${name}-avatar`, profileId: `${name}-id` });
const [zoe, ben, cat] = ['Zoe', 'Ben', 'Cat'].map(person);
const guest = { kind: 'person', name: '', avatar: 'guest', profileId: null };
const robot = { kind: 'computer', name: '', avatar: 'robot', profileId: null };

const result = (id, game, seats, outcomes) => ({
  id,
  game,
  ending: game === 'trivia' ? 'finished' : 'goal',
  variant: 'plain',
  endedAt: 1000,
  playedMs: 5,
  seats: seats.map((seat, index) => ({
    ...seat,
    outcome: outcomes[index],
    score: 1,
    rolls: [[2, 3]],
    answers: [{ item: '2x3', right: true }],
    counts: {},
  })),
});

const RESULTS = [
  result('her-quiz', 'trivia', [zoe], ['completed']),
  result('her-robot', 'pig', [zoe, robot], ['win', 'loss']),
  result('her-guest', 'pig', [zoe, guest], ['loss', 'win']),
  result('shared-1', 'pig', [zoe, ben], ['win', 'loss']),
  result('shared-2', 'pig', [ben, zoe], ['win', 'loss']),
  result('shared-3', 'memory', [cat, zoe], ['draw', 'draw']),
  result('shared-4', 'pig', [guest, zoe, ben], ['loss', 'win', 'loss']),
  result('other-quiz', 'trivia', [ben], ['completed']),
  ...range(5).map((index) => result(`other-${index}`, 'pig', [ben, cat], ['win', 'loss'])),
];

const save = (game, seats, more) => ({
  profileId: seats[0].profileId,
  game,
  matchId: `${seats[0].name}-${game}`,
  revision: 3,
  writer: 'first',
  version: 1,
  state: { seats, turn: 1 },
  playedMs: 0,
  savedAt: 0,
  ...more,
});
const SAVES = [save('pig', [zoe, ben]), save('pig', [ben, zoe]), save('memory', [ben, cat])];

let local;

const everything = () =>
  read(async (tables) => {
    const stores = STORE_NAMES.map(async (store) => [
      store,
      Object.fromEntries(await withDamage(tables).list(store)),
    ]);
    return Object.fromEntries(await Promise.all(stores));
  });

beforeEach(async () => {
  local = new Map();
  vi.stubGlobal('localStorage', {
    get length() {
      return local.size;
    },
    key: (index) => [...local.keys()][index],
    getItem: (key) => local.get(key) ?? null,
    setItem: (key, value) => local.set(key, value),
    removeItem: (key) => local.delete(key),
  });
  await writeOrFail(async (tables) => {
    for (const store of STORE_NAMES)
      for (const [key] of await withDamage(tables).list(store)) tables.delete(store, key);
    for (const { profileId: id, name } of [zoe, ben, cat]) tables.put('profiles', id, { id, name });
    for (const one of RESULTS) await addResult(tables, one, CARDS);
    for (const one of SAVES) tables.put('saves', playerKey(one.profileId, one.game), one);
    tables.put('setAside', 'Zoe-id/array/1', 'garbled');
    tables.put('setAside', 'Ben-id/array/1', null);
    tables.put('setAside', 'Ben-id/array/2', save('array', [ben, zoe]));
    tables.put('device', 'ending/Zoe-id/array', 'garbled');
    tables.put('device', 'ending/Ben-id/pig', save('pig', [ben, zoe]));
    tables.put('device', 'ending/Ben-id/memory', save('memory', [ben, cat], { before: { variants: {} } }));
    const playedAt = '2020-01-01T00:00:00.000Z';
    putScore(tables, { id: 'loaded', name: 'Gran', deck: '', score: 1, total: 2, playedAt, profileId: null });
  });
});

afterEach(() => vi.restoreAllMocks());

test('leaves no trace of the child', async () => {
  keepUnsavedMove({ save: save('pig', [zoe, ben], { revision: 4 }), base: null });
  keepUnsavedMove({ save: save('pig', [ben, zoe], { revision: 4 }), base: null });
  await deleteProfile(zoe.profileId);
  const after = await everything();
  expect(JSON.stringify([after, [...local]])).not.toMatch(/Zoe|"her-|\/her-/);
  expect(Object.values(after.ranking)).toEqual(['other-quiz', 'loaded']);
});

test('changes no row that the child was not in', async () => {
  keepUnsavedMove({ save: save('memory', [ben, cat], { revision: 4 }), base: null });
  const [before, localBefore] = [await everything(), new Map(local)];
  await deleteProfile(zoe.profileId);
  const after = await everything();
  for (const store of STORE_NAMES.filter((name) => name !== 'totals')) {
    const others = Object.entries(before[store]).filter((row) => !/Zoe|"her-/.test(JSON.stringify(row)));
    expect(after[store], store).toMatchObject(Object.fromEntries(others));
  }
  expect(local).toEqual(localBefore);
});

test("a shared result stays, with a guest in the child's seat, and totals equal a rebuild", async () => {
  await deleteProfile(zoe.profileId);
  const { results, totals } = await everything();
  expect(results['shared-1']).toEqual(result('shared-1', 'pig', [guest, ben], ['win', 'loss']));
  expect(totals['Ben-id/pig'].rivals.guest).toEqual({ goal: { win: 2, loss: 1 } });

  const rebuilt = {};
  for (const one of Object.values(results)) {
    for (const id of profileIdsIn(one)) {
      const key = playerKey(id, one.game);
      rebuilt[key] = buildTotals(id, [one], CARDS, rebuilt[key]);
    }
  }
  expect(totals).toEqual(rebuilt);
});

test("another child's save keeps its last move, and a tab still playing it cannot bring the name back", async () => {
  const moved = save('pig', [ben, zoe], { revision: 4, state: { seats: [ben, zoe], turn: 0 } });
  keepUnsavedMove({ save: moved, base: null });
  await deleteProfile(zoe.profileId);
  expect(await saveCheckpoint({ save: { ...moved, revision: 5 }, base: null })).toBe(false);
  expect((await everything()).saves['Ben-id/pig'].state).toEqual({ seats: [ben, guest], turn: 0 });
});

test('reads only the results that the child shared', async () => {
  const [get, getAll] = ['get', 'getAll'].map((method) => vi.spyOn(IDBObjectStore.prototype, method));
  await deleteProfile(zoe.profileId);
  const asked = ({ mock }) => mock.calls.filter((_, call) => mock.contexts[call].name === 'results').flat();
  expect(asked(getAll)).toEqual([]);
  expect(asked(get).sort()).toEqual(['shared-1', 'shared-2', 'shared-3', 'shared-4']);
});

test('rejects and changes nothing if storage fails at the last step', async () => {
  keepUnsavedMove({ save: save('pig', [zoe, ben], { revision: 4 }), base: null });
  const before = await everything();
  const remove = IDBObjectStore.prototype.delete;
  vi.spyOn(IDBObjectStore.prototype, 'delete').mockImplementation(function (key) {
    if (this.name === 'profiles') throw new DOMException('Full', 'QuotaExceededError');
    return remove.call(this, key);
  });
  await expect(deleteProfile(zoe.profileId)).rejects.toThrow('Full');
  expect(await everything()).toEqual(before);
  expect(local.size).toBe(1);
});

test('counts the games that go and those that stay', async () => {
  expect(await read((tables) => countGames(tables, zoe.profileId))).toEqual({ alone: 3, shared: 4 });
});

test('reports progress through a long history, and spares the games in between', async () => {
  const played = range(1200).map((index) => ({
    ...result(`long-${index}`, 'pig', [index % 7 ? zoe : ben], ['win']),
    endedAt: index * 3_600_000,
  }));
  await writeOrFail(async (tables) => {
    for (const one of played) await addResult(tables, one, CARDS);
  });
  const reports = [];
  await deleteProfile(zoe.profileId, (done) => reports.push(done));
  const left = await read((tables) => tables.list('results', { prefix: 'long-' }));
  expect(left.map(([, row]) => row.seats[0].name)).toEqual(Array(172).fill('Ben'));
  expect(new Set(reports).size).toBeGreaterThan(5);
  expect(reports).toEqual([...reports].sort((a, b) => a - b));
});

describe('on a full disk', () => {
  const fillDisk = () =>
    vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
      throw new DOMException('Full', 'QuotaExceededError');
    });
  const finishTogether = () =>
    closeMatch(
      { save: SAVES[0], base: null },
      result('Zoe-pig', 'pig', [zoe, ben], ['loss', 'win']),
      CARDS[0],
    );
  const isNoted = () => read(async (tables) => (await readDeleted(tables))(zoe.profileId));

  test('she goes at once, and a game of hers that waited in memory is kept for her friend alone', async () => {
    const full = fillDisk();
    await finishTogether();
    await deleteProfile(zoe.profileId);
    const inMemory = await everything();
    expect(inMemory.results['Zoe-pig'].seats).toMatchObject([guest, ben]);
    expect(JSON.stringify(inMemory).replaceAll('Zoe-pig', '')).not.toMatch(/Zoe|"her-/);
    expect(await onDisk('readonly', (disk) => disk.get('profiles', zoe.profileId))).toBeUndefined();

    full.mockRestore();
    await retryStorage();
    await allStored();
    expect([storageHealth.get(), await isNoted(), await everything()]).toEqual(['working', true, inMemory]);
    expect(local.size).toBe(0);
  });

  test('the room that she leaves is used at once', async () => {
    const full = fillDisk();
    await finishTogether();
    const remove = IDBObjectStore.prototype.delete;
    vi.spyOn(IDBObjectStore.prototype, 'delete').mockImplementation(function (key) {
      if (this.name === 'profiles') this.transaction.addEventListener('complete', () => full.mockRestore());
      return remove.call(this, key);
    });
    await deleteProfile(zoe.profileId);
    expect([hasWaitingWrites.get(), await isNoted()]).toEqual([false, true]);
  });

  test('what there was no room for is finished at the next launch', async () => {
    vi.resetModules();
    const closing = await import('../../src/storage/delete-profile.ts');
    // That page's timer goes with it.
    vi.useFakeTimers({ toFake: ['setTimeout'] });
    const full = fillDisk();
    await closing.deleteProfile(zoe.profileId);
    vi.useRealTimers();
    full.mockRestore();
    expect(JSON.stringify(await everything())).toMatch(/Zoe/);

    await finishDeletes();
    expect(JSON.stringify([await everything(), [...local]])).not.toMatch(/Zoe/);
    expect(await isNoted()).toBe(true);
  });
});
