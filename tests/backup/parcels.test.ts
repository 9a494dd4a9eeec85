import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { contentsOf } from '../../src/backup/parcel/contents-of.ts';
import { previewRestore } from '../../src/backup/preview.ts';
import { readBackupFile } from '../../src/backup/read-file.ts';
import { restore } from '../../src/backup/restore.ts';
import { DAY_MS } from '../../src/lib/dates.ts';
import { packClass, packResults, packTask } from '../../src/class/send/pack.ts';
import { packDecks } from '../../src/decks/pack.ts';
import { isHiddenFor } from '../../src/match/hidden-games.ts';
import { CARDS } from '../../src/shell/cards.ts';
import { read } from '../../src/storage/database.ts';
import { edited } from '../../src/storage/profile-fields.ts';
import { settings } from '../../src/storage/settings.ts';
import { becomeDevice, dump, expectCachesTrue, mergeBothWays } from './device.ts';
import { deck, profile, result, save, score, START, task } from './samples.ts';

const [ada, bo, cy] = [profile('p1', 'Ada'), profile('p2', 'Bo'), profile('p3', 'Cy')];
const later = (child, change, after = 1000) => edited(child, change, START + after);

async function packedOn(device, pack) {
  await becomeDevice(device);
  return JSON.parse(JSON.stringify(await read(pack)));
}
const classFrom = (device) => packedOn(device, (tables) => packClass(tables, START));
const resultsFrom = (device, since = 0) => packedOn(device, (tables) => packResults(tables, since));
const deckFrom = (row) =>
  packedOn({ decks: [row] }, async (tables) => ({ kind: 'deck', body: await packDecks(tables, [row.id]) }));

const NOTHING_ASKED = { questions: [], answers: new Map(), wantedBack: [] };
const preview = async (parcel) =>
  (await previewRestore(contentsOf(parcel), NOTHING_ASKED, undefined, () => {})).preview;
const take = (parcel, decisions = {}) =>
  restore(contentsOf(parcel), { links: [], wantedBack: [], ...decisions }, CARDS);

/** Takes it twice: the second time must change nothing. */
async function afterScanning(parcel, device, decisions) {
  await becomeDevice(device);
  await take(parcel, decisions);
  const once = await dump();
  const again = await take(parcel, decisions);
  expect([Object.values(again.added).filter(Boolean), again.changed, again.keptBoth]).toEqual([[], [], []]);
  expect(await dump()).toEqual(once);
  return once;
}

describe('a class', () => {
  it("brings each child's language", async () => {
    const parcel = await classFrom({ profiles: [later(ada, { language: 'ar' })] });
    for (const here of [{}, { profiles: [ada] }])
      expect((await afterScanning(parcel, here)).profiles[ada.id].language).toBe('ar');
  });

  const sums = deck('sums', 'Sums');
  const homework = task('t1', { deck: { id: 'sums', name: 'Sums' } });
  const done = result('r1', [ada], { task: 't1:deck' });
  const teachers = {
    profiles: [
      later(ada, { age: '5-to-7', learning: { tables: [2, 5] }, choices: { pig: { goal: 30 } } }),
      bo,
    ],
    decks: [sums, deck('private', 'Private')],
    tasks: [homework, task('old', { closedAt: START - 100 * DAY_MS })],
    results: [done, result('r2', [bo])],
    saves: [save('m1', [ada])],
  };

  it('brings the children, their limits, the task, its deck and who has done it, and no more', async () => {
    const stores = await afterScanning(await classFrom(teachers), {});
    expect(stores.profiles.p1).toMatchObject({ name: 'Ada', age: '5-to-7', learning: { tables: [2, 5] } });
    expect(stores.profiles.p1.choices).toEqual({});
    expect(
      ['profiles', 'tasks', 'decks', 'results', 'saves'].map((store) => Object.keys(stores[store])),
    ).toEqual([['p1', 'p2'], ['t1'], ['sums'], ['r1'], []]);
    expect(stores.totals['p1/trivia'].tasksDone).toEqual({ 't1:deck': { at: START, resultId: 'r1' } });
  });

  it('keeps what a child chose on the tablet, and takes a corrected name', async () => {
    const here = later(ada, { choices: { pig: { goal: 100 } }, toysOnShow: { kite: true } }, 10);
    const parcel = await classFrom({ profiles: [later(ada, { name: 'Adah' })] });
    const { profiles } = await afterScanning(parcel, { profiles: [here] });
    expect(profiles.p1).toMatchObject({ name: 'Adah', choices: here.choices, toysOnShow: here.toysOnShow });
  });

  it('brings a task’s deck although the same questions are here under another id', async () => {
    const { decks } = await afterScanning(await classFrom(teachers), { decks: [deck('copy', 'Sums')] });
    expect(Object.keys(decks)).toEqual(['copy', 'sums']);
  });
});

describe('what a grown-up has set', () => {
  const limits = {
    age: 'under-5',
    hiddenGames: { stake: true },
    fixedLevels: { memory: 'easy' },
    learning: { tables: [2], answerSeconds: 15 },
  };
  const limited = later(ada, limits);
  const change = fc.record(
    {
      age: fc.constantFrom(undefined, '8-and-up'),
      hiddenGames: fc.constantFrom({}, { stake: false }, { stake: true, pig: false }, 'none'),
      fixedLevels: fc.constantFrom({}, { memory: 'insane' }),
      learning: fc.constantFrom(undefined, { tables: [] }, { tables: [2, 12], answerSeconds: null }),
    },
    { requiredKeys: [] },
  );

  it('outlasts any later choice that arrives, under any of the child’s ids', () =>
    fc.assert(
      fc.asyncProperty(
        change,
        fc.constantFrom('class', 'results'),
        fc.boolean(),
        async (lifted, kind, isAlias) => {
          const identity = isAlias ? { id: 'older', createdAt: 1, aliases: ['p1'] } : {};
          const body = JSON.parse(
            JSON.stringify({ profiles: [{ ...later(limited, lifted, 9000), ...identity }] }),
          );
          const [child, ...others] = Object.values(
            (await afterScanning({ kind, body }, { profiles: [limited] })).profiles,
          );
          const { age, hiddenGames, fixedLevels, learning } = child;
          expect([{ age, hiddenGames, fixedLevels, learning }, others]).toEqual([limits, []]);
        },
      ),
      { seed: 16, numRuns: 60 },
    ));

  it('is named in the preview, and gives way when the grown-up here asks', async () => {
    const parcel = await classFrom({ profiles: [later(limited, { learning: { tables: [3] } }, 9000), bo] });
    await becomeDevice({ profiles: [limited, bo] });
    const { differences, changes } = await preview(parcel);
    expect([differences.children.map(({ name }) => name), changes.changed]).toEqual([['Ada'], []]);
    const { profiles } = await afterScanning(parcel, { profiles: [limited, bo] }, { takesTheirs: true });
    expect(profiles.p1.learning).toEqual({ tables: [3] });
  });

  it('is filled in where nothing is set', async () => {
    const here = later(ada, { learning: { tables: [] } }, 10);
    const { profiles } = await afterScanning(await classFrom({ profiles: [limited] }), { profiles: [here] });
    expect(profiles.p1).toMatchObject(limits);
  });

  it('hides a game from a new child too, if it is hidden on the whole device', async () => {
    const parcel = await classFrom({ profiles: [later(bo, { hiddenGames: { stake: false } })] });
    await becomeDevice({ profiles: [ada] });
    settings.set({ ...settings.get(), hiddenGames: ['stake'], chosenAt: { 'hiddenGames/stake': 1 } });
    await take({
      ...parcel,
      body: { ...parcel.body, settings: { hiddenGames: [], chosenAt: { 'hiddenGames/stake': 9 } } },
    });
    expect(isHiddenFor((await dump()).profiles.p2, { id: 'stake' })).toBe(true);
  });

  it('includes an open task, which a parcel neither edits nor closes unasked', async () => {
    const [open, closed] = [task('t1'), task('t1', { tables: [2], closedAt: START + 5 })];
    const parcel = { kind: 'task', body: { tasks: [closed] } };
    expect((await afterScanning(parcel, { tasks: [open] })).tasks.t1).toEqual(open);
    expect((await preview(parcel)).differences.tasks).toEqual([open]);
    expect((await afterScanning(parcel, { tasks: [open] }, { takesTheirs: true })).tasks.t1).toEqual(closed);
  });
});

describe('results', () => {
  it('come back from six tablets in any order, and count once', async () => {
    const tablets = [0, 1, 2, 3, 4, 5].map((n) => ({
      profiles: [ada, bo, cy],
      results: [result(`a${n}`, [ada]), result(`s${n}`, [ada, bo]), result('everywhere', [bo])],
    }));
    const parcels = [];
    for (const tablet of tablets) parcels.push(await resultsFrom(tablet));
    const outcomes = [];
    for (const order of [parcels, [...parcels, ...parcels].reverse()]) {
      await becomeDevice({ profiles: [ada, bo, cy] });
      for (const parcel of order) await take(parcel);
      outcomes.push(await dump());
    }
    expect(outcomes[1]).toEqual(outcomes[0]);
    expect(Object.keys(outcomes[0].results)).toHaveLength(13);
    await expectCachesTrue(outcomes[0]);
  });

  it('include those that did an open task, however long ago', async () => {
    const tasks = [task('open'), task('closed', { closedAt: START })];
    const results = tasks.map(({ id }) => result(id, [ada], { task: `${id}:tables` }));
    const { body } = await resultsFrom({ profiles: [ada], tasks, results }, START + DAY_MS);
    expect([body.results, body.profiles].map((rows) => rows.map(({ id }) => id))).toEqual([['open'], ['p1']]);
  });

  it('are those of the period, with only the children who played', async () => {
    const results = Array.from({ length: 450 }, (_, n) => result(`r${n}`, [ada], { endedAt: START + n }));
    const { body } = await resultsFrom(
      { profiles: [ada, bo], results: [...results, result('old', [bo])] },
      START + 20,
    );
    expect([body.results.length, body.profiles.map(({ name }) => name)]).toEqual([430, ['Ada']]);
  });

  it('rename nobody, and add a child who joined on the tablet', async () => {
    const tablet = { profiles: [later(ada, { name: 'Captain' }), cy], results: [result('r1', [ada, cy])] };
    const { profiles } = await afterScanning(await resultsFrom(tablet), { profiles: [ada] });
    expect([profiles.p1, profiles.p3.name]).toEqual([ada, 'Cy']);
  });

  it('never make two children here into one', async () => {
    const body = {
      profiles: [profile('x', 'X', { aliases: ['p1', 'y'] }), profile('y', 'Y', { aliases: ['p2'] })],
    };
    await becomeDevice({ profiles: [ada, bo] });
    await take({ kind: 'results', body });
    expect(
      Object.values((await dump()).profiles)
        .map(({ name }) => name)
        .sort(),
    ).toEqual(['Ada', 'Bo']);
  });
});

describe('a deck or a task', () => {
  const first = { ...deck('sums', 'Sums'), trail: [['e1', START]] };
  const editOf = (questions) => ({
    ...first,
    questions,
    updatedAt: START + 9,
    trail: [...first.trail, ['e2', START + 9]],
  });
  const another = { question: '3 + 3?', options: ['6', '7'], answer: '6' };

  it('takes a later edit that only adds questions', async () => {
    const longer = editOf([...first.questions, another]);
    expect((await afterScanning(await deckFrom(longer), { decks: [first] })).decks).toEqual({ sums: longer });
  });

  it('loses no question unasked', async () => {
    const parcel = await deckFrom(editOf([another]));
    expect((await afterScanning(parcel, { decks: [first] })).decks).toEqual({ sums: first });
    expect((await preview(parcel)).differences.decks).toEqual([first]);
    expect(
      (await afterScanning(parcel, { decks: [first] }, { takesTheirs: true })).decks.sums.questions,
    ).toEqual([another]);
  });

  it('carries no child’s name, and brings no child', async () => {
    const set = task('t1', { children: ['p1'], deck: { id: 'sums', name: 'Sums' } });
    const parcel = await packedOn({ profiles: [ada], decks: [first], tasks: [set] }, (tables) =>
      packTask(tables, set),
    );
    expect(JSON.stringify(parcel)).not.toContain('Ada');
    const stores = await afterScanning({ ...parcel, body: { ...parcel.body, profiles: [bo] } }, {});
    expect([stores.profiles, stores.tasks, stores.decks]).toEqual([{}, { t1: set }, { sums: first }]);
  });
});

it.each([
  ['deck', null, { kind: 'missing', part: 'decks' }],
  ['deck', { decks: [] }, { kind: 'missing', part: 'decks' }],
  ['task', { tasks: [task('t', { tables: [] })] }, { kind: 'badRow', section: 'tasks', field: 'tables' }],
  ['task', { tasks: [task('t', { tables: [99] })] }, { kind: 'badRow', field: 'tables.0' }],
  ['results', { profiles: [ada], results: [result('r', [ada]), 7] }, { section: 'results', number: 2 }],
])('refuses a damaged %s, and says where', (kind, body, problem) => {
  expect(() => contentsOf({ kind, body })).toThrow(
    expect.objectContaining({ problem: expect.objectContaining(problem) }),
  );
});

it('names a parcel that is chosen as a backup', async () => {
  const file = new Blob([JSON.stringify({ app: 'pocket-playroom', parcel: 1, kind: 'class', body: {} })]);
  await expect(readBackupFile(file)).rejects.toMatchObject({ problem: { kind: 'parcelFile' } });
});

it('keeps tasks in a backup, where closing wins', async () => {
  const closed = task('t1', { closedAt: START + 1 });
  const { tasks } = await mergeBothWays({ tasks: [task('t1'), task('t2')] }, { tasks: [closed] });
  expect(tasks).toEqual({ t1: closed, t2: task('t2') });
});

it("a deck is merged without reading the device's results, which stay as they are", async () => {
  const parcel = await deckFrom(deck('sums', 'Sums'));
  await becomeDevice({ profiles: [ada], results: [result('r1', [ada])], scores: [score('loaded')] });
  const before = await dump();
  const reads = vi.spyOn(IDBObjectStore.prototype, 'getAll');
  await preview(parcel);
  await take(parcel);
  const storesRead = reads.mock.contexts.map(({ name }) => name);
  reads.mockRestore();
  expect(storesRead).toContain('decks');
  expect(storesRead).not.toContain('results');
  expect(await dump()).toEqual({ ...before, decks: { sums: expect.anything() } });
});
