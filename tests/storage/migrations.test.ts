import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { range } from '../../machines/shared/list.ts';
import { CARDS } from '../../src/shell/cards.ts';
import { historyKeys, readHistory } from '../../src/storage/results.ts';
import { DATABASE_VERSION, DATABASE_NAME, STORE_NAMES } from '../../src/storage/schema.ts';
import { withDamage } from '../../src/storage/tables.ts';
import { readTotals } from '../../src/storage/totals.ts';
import { backupOf, profile, result, save, score, seatOf } from '../backup/samples.ts';
import { manyResults, resultOf, rowsFor } from '../progress/results.ts';
import { createDatabase, frozenDatabase, frozenPath } from './frozen.ts';

let database, slowOpening, migrations;

/** As loading the page does. */
async function launch() {
  vi.resetModules();
  database = await import('../../src/storage/database.ts');
  ({ slowOpening } = await import('../../src/storage/disk.ts'));
  migrations = (await import('../../src/storage/migrations/index.ts')).MIGRATIONS;
}

const rows = (store) =>
  database.read(async (tables) => Object.fromEntries(await withDamage(tables).list(store)));

/** What is on the disk, in the shape of a frozen database. It upgrades nothing. */
async function onDisk() {
  const connection = await openDB(DATABASE_NAME);
  const stores = {};
  for (const name of connection.objectStoreNames) {
    const [keys, values] = [await connection.getAllKeys(name), await connection.getAll(name)];
    stores[name] = keys.map((key, index) => [key, values[index]]);
  }
  connection.close();
  return { version: connection.version, stores };
}

const emptyStores = (version) =>
  Object.fromEntries(Object.keys(frozenDatabase(version).stores).map((name) => [name, []]));

/** As versions up to 6 stored it. */
const rowPerResult = (profileId, results) =>
  results.flatMap((result) => historyKeys(profileId, result).map((key) => [key, result.id]));

const storedIn = ({ version, stores }) => ({ version, stores });

async function expectUpToDate() {
  expect(await rows('profiles')).not.toEqual({});
  expect(await onDisk()).toEqual(storedIn(frozenDatabase(DATABASE_VERSION)));
  expect(database.storageHealth.get()).toBe('working');
}

/** One row to a line. */
function asFixture({ version, stores }, localStorage) {
  const lists = Object.entries(stores).map(([name, entries]) => {
    const lines = entries.map((entry) => `\n      ${JSON.stringify(entry)}`);
    return `    "${name}": [${lines.length > 0 ? `${lines}\n    ` : ''}]`;
  });
  const heading = `"version": ${version},\n  "localStorage": ${JSON.stringify(localStorage)}`;
  return `{\n  ${heading},\n  "stores": {\n${lists.join(',\n')}\n  }\n}\n`;
}

beforeEach(async () => {
  vi.stubGlobal('indexedDB', new IDBFactory());
  await launch();
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('a new database has every store, and the version that the last migration leads to', async () => {
  expect(migrations).toHaveLength(DATABASE_VERSION - 1);
  await rows('profiles');
  const stores = Object.fromEntries(STORE_NAMES.map((name) => [name, []]));
  expect(await onDisk()).toEqual({ version: DATABASE_VERSION, stores });
});

// Every frozen database holds the same family. A new version's is written by the first run of this test.
test('the first version migrates to the latest frozen one', async () => {
  const first = frozenDatabase(1);
  await createDatabase(first);
  await rows('profiles');
  await expect(asFixture(await onDisk(), first.localStorage)).toMatchFileSnapshot(
    `../../${frozenPath(DATABASE_VERSION)}`,
  );
});

describe.each(range(DATABASE_VERSION).slice(1))('from version %i', (version) => {
  const frozen = frozenDatabase(version);
  beforeEach(() => createDatabase(frozen));

  test('it migrates', expectUpToDate);

  test('an old tab that closes its connection when asked is no hindrance', async () => {
    const old = await openDB(DATABASE_NAME, version, { blocking: () => old.close() });
    await expectUpToDate();
  });

  test('an old tab that is slow to close is waited for, with a notice, and its last write is kept', async () => {
    const old = await openDB(DATABASE_NAME, version);
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    const reading = rows('device');
    await vi.advanceTimersByTimeAsync(60_000);
    expect(slowOpening.get()).toBe('waiting');
    await old.put('device', 'words', 'last');
    old.close();
    expect(await reading).toEqual({ last: 'words' });
    expect([slowOpening.get(), (await onDisk()).version]).toEqual([null, DATABASE_VERSION]);
  });

  test('cut off at its last step, it leaves the data whole, and the next launch finishes', async () => {
    migrations.push(() => Promise.reject(new Error('Cut off')));
    await rows('profiles');
    expect(await onDisk()).toEqual(storedIn(frozen));
    await launch();
    await expectUpToDate();
  });

  test('while it cannot finish, the old data is read, and writes wait until it can', async () => {
    migrations.push(() => Promise.reject(new DOMException('', 'QuotaExceededError')));
    await database.write(async (tables) => tables.put('device', 'waited', 1));
    expect(database.storageHealth.get()).toBe('failing');
    expect(await rows('profiles')).toEqual(Object.fromEntries(frozen.stores.profiles));
    expect(await onDisk()).toEqual(storedIn(frozen));

    migrations.pop();
    await database.write(async () => {});
    expect(await onDisk()).toMatchObject({ version: DATABASE_VERSION, stores: { device: [['waited', 1]] } });
  });
});

describe("version 1's names for guests and robots", () => {
  const child = profile('child', 'Robo');
  const STOCK = ['Guest', 'Guest 2', 'Guest 3', 'Robo', 'Bolt', 'Gizmo'];
  const played = result('r', [child], { game: 'pig' });
  const seated = (names, more) => [
    { ...seatOf(child), ...more },
    ...[...names, 'Gran'].map((name) => ({ ...seatOf(child), ...more, name, profileId: null })),
  ];
  const resultWith = (id, names) => ({ ...played, id, seats: seated(names, played.seats[0]) });
  const saveWith = (names, more) => save('m', [child], { state: { seats: seated(names) }, ...more });
  const BLANK = STOCK.map(() => '');
  const plant = (stores) =>
    createDatabase({
      version: 1,
      stores: {
        ...Object.fromEntries(Object.keys(frozenDatabase(1).stores).map((name) => [name, []])),
        profiles: [['child', child]],
        ...stores,
      },
    });

  test("go from every page of results, saves and scores, and people's own names stay", async () => {
    const ids = range(450).map(String);
    const ownerless = { ...score('7', { name: 'Guest' }), profileId: null };
    await plant({
      results: ids.map((id) => [id, resultWith(id, STOCK)]),
      saves: [['child/pig', saveWith(STOCK)]],
      setAside: [
        ['child/pig/1', saveWith(STOCK)],
        ['damaged/results/r', resultWith('r', STOCK)],
      ],
      scores: [
        ['7', ownerless],
        ['loaded', { ...ownerless, id: 'loaded' }],
      ],
    });
    expect(await rows('results')).toEqual(Object.fromEntries(ids.map((id) => [id, resultWith(id, BLANK)])));
    expect(Object.values(await rows('saves'))).toEqual([saveWith(BLANK)]);
    expect(Object.values(await rows('setAside'))).toEqual([saveWith(BLANK), resultWith('r', BLANK)]);
    expect(await rows('scores')).toMatchObject({ 7: { name: '' }, loaded: { name: 'Guest' } });
  });

  test('damaged rows are left as they are', async () => {
    const damaged = [
      null,
      undefined,
      NaN,
      'torn',
      [],
      {},
      { state: null },
      { state: NaN },
      { seats: 'Guest' },
      { state: { seats: [null, 7] } },
    ];
    const entries = damaged.map((row, index) => [String(index), row]);
    const stores = { results: entries, saves: entries, setAside: entries, scores: entries };
    await plant(stores);
    await rows('profiles');
    expect(await onDisk()).toMatchObject({ version: DATABASE_VERSION, stores });
  });

  test('go from a move that the old version left unsaved', async () => {
    await plant({ saves: [['child/pig', saveWith(STOCK)]] });
    const move = JSON.stringify({ save: saveWith(STOCK, { revision: 2 }), base: null });
    vi.stubGlobal('localStorage', { getItem: () => move, removeItem() {} });
    await (await import('../../src/storage/saves.ts')).recoverUnsavedMove('child', 'pig');
    expect(await rows('saves')).toEqual({ 'child/pig': saveWith(BLANK, { revision: 2 }) });
  });

  test('go from an old backup, so that restoring it on the migrated device changes nothing', async () => {
    const { stores } = frozenDatabase(1);
    const aside = { key: 'gone/pig/1', value: saveWith(STOCK) };
    await createDatabase({ version: 1, stores: { ...stores, setAside: [[aside.key, aside.value]] } });
    await rows('profiles');
    const before = await onDisk();

    const lists = ['profiles', 'results', 'saves', 'decks'].map((name) => [
      name,
      stores[name].map(([, row]) => row),
    ]);
    const file = new Blob([JSON.stringify(backupOf({ ...Object.fromEntries(lists), setAside: [aside] }))]);
    const { readBackupFile } = await import('../../src/backup/read-file.ts');
    const { restore } = await import('../../src/backup/restore.ts');
    await restore(await readBackupFile(file), { links: [], wantedBack: [] }, CARDS);
    expect(await onDisk()).toEqual(before);
  });
});

test("version 2's count for each robot and guest becomes one for each game, and damage is passed over", async () => {
  const seat = (kind, outcome) => ({ kind, outcome, profileId: null, name: '', rolls: [], answers: [] });
  const results = range(450).map((index) => {
    const game = resultOf('ada', index, 'pig', { ending: 'goal', seat: { outcome: 'loss' } });
    const kind = index < 400 ? 'computer' : 'person';
    return { ...game, seats: [...game.seats, seat(kind, 'loss'), seat(kind, 'win'), seat(kind, 'loss')] };
  });
  const { totals, results: sound } = rowsFor('ada', results);
  const [[key, right]] = totals;
  const rivals = { computer: { goal: { win: 400, loss: 800 } }, guest: { goal: { win: 50, loss: 100 } } };
  await createDatabase({
    version: 2,
    stores: {
      ...emptyStores(2),
      results: [...sound, ['torn', { seats: [null] }]],
      history: [
        ...rowPerResult('ada', results),
        ['ada/pig/1', 'torn'],
        ['ada/pig/2', 'gone'],
        ['ada/pig/3', null],
      ],
      totals: [
        [key, { ...right, rivals }],
        ['bo/pig', 'torn'],
      ],
    },
  });
  expect(await rows('totals')).toEqual({
    [key]: { ...right, rivals: { computer: { goal: { win: 400 } }, guest: { goal: { win: 50 } } } },
    'bo/pig': 'torn',
  });
});

describe("version 3's totals", () => {
  const results = manyResults('ada', 450).map((game) => ({
    ...game,
    seats: game.seats.map((seat) => (seat.kind === 'computer' ? { ...seat, level: 'easy' } : seat)),
  }));
  const { totals, results: sound } = rowsFor('ada', results);
  const NONE = { timesRight: {}, winsOver: {}, longestPerfect: {}, sums: {} };
  const asItWas = (row) => Object.fromEntries(Object.entries(row).filter(([field]) => !(field in NONE)));
  beforeEach(() =>
    createDatabase({
      version: 3,
      stores: {
        ...emptyStores(3),
        results: [...sound, ['ada-1-torn', { seats: [null] }]],
        history: rowPerResult('ada', results),
        totals: [...totals.map(([key, row]) => [key, asItWas(row)]), ['bo/pig', 'torn']],
      },
    }),
  );

  test('gain the achievements of all earlier play, and damage is passed over', async () => {
    const migrated = await rows('totals');
    expect(migrated).toEqual({ ...Object.fromEntries(totals), 'bo/pig': 'torn' });
    expect(migrated['ada/pig'].winsOver).toEqual({ easy: 75 });
    expect(migrated['ada/array'].sums[7]).toBeGreaterThan(0);
  });

  test('are read, with no achievements, while the upgrade cannot finish', async () => {
    migrations.push(() => Promise.reject(new DOMException('', 'QuotaExceededError')));
    const read = await database.read((tables) => readTotals(tables, 'ada', 'array'));
    expect(read).toEqual({ ...new Map(totals).get('ada/array'), ...NONE });
  });
});

describe("version 6's history", () => {
  const HOUR = 3_600_000;
  const results = manyResults('ada', 450).map((game, index) => ({ ...game, endedAt: index * HOUR }));
  const { history, results: sound } = rowsFor('ada', results);
  const [[tornKey], ...others] = rowPerResult('ada', results);
  beforeEach(() =>
    createDatabase({
      version: 6,
      stores: {
        ...emptyStores(6),
        profiles: [['ada', profile('ada')]],
        results: sound,
        history: [[tornKey, null], ...others, ['bo/pig/torn', null]],
      },
    }),
  );

  test('becomes a row for each day, and a damaged row is known by its key', async () => {
    expect(await rows('history')).toEqual({ ...Object.fromEntries(history), 'bo/pig/torn': null });
  });

  test('is read, and its player can be deleted, while the upgrade cannot finish', async () => {
    migrations.push(() => Promise.reject(new DOMException('', 'QuotaExceededError')));
    const page = await database.read((tables) => readHistory(tables, 'ada', '*', 450));
    expect(page.results).toEqual(results.toReversed());
    await (await import('../../src/storage/delete-profile.ts')).deleteProfile('ada');
    expect(await onDisk()).toMatchObject({ version: 6, stores: { profiles: [], results: [] } });
  });
});
