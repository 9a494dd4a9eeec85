import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { findNamesakes, suggestAnswers, withAnswer } from '../../src/backup/namesakes.ts';
import { writeBackupFile } from '../../src/backup/write-file.ts';
import { storageHealth, write, writeOrFail } from '../../src/storage/database.ts';
import { edited } from '../../src/storage/profile-fields.ts';
import { asGuest } from '../../src/storage/saves.ts';
import { changeSettings, settings } from '../../src/storage/settings.ts';
import { backupFrom, becomeDevice, dump, fileOf, mergeBothWays, restoreFile } from './device.ts';
import { deck, profile, realisticResults, result, save, score, START } from './samples.ts';

const ada = profile('ada', 'Ada');
const newAda = profile('ada2', 'ADA', { createdAt: START + 5, updatedAt: START + 5 });
const ben = profile('ben', 'Ben', { createdAt: START + 9 });
const sittersOf = ({ seats }) => seats.map(({ profileId }) => profileId);

afterEach(() => vi.restoreAllMocks());

test('a backup brings a whole device back, with progress that only rises', async () => {
  const unknown = result('r', [ada], { game: 'chess', moves: ['e4', { deep: [null] }] });
  await becomeDevice({
    profiles: [ada, ben],
    results: [...realisticResults(450, [ada, ben]), unknown],
    saves: [save('m', [ada, ben]), save('n', [ben], { game: 'chess', state: 'e4 e5' })],
    decks: [deck('d', 'Sums')],
    scores: [score('any id / at all')],
  });
  await writeOrFail(async (tables) => tables.put('setAside', 'ada/pig/old', { torn: true }));
  changeSettings({ theme: 'dark', playerId: 'ben', hiddenGames: ['stake'] });
  const [before, settingsBefore, steps] = [await dump(), settings.get(), []];
  const file = await writeBackupFile((done) => steps.push(done));

  await becomeDevice();
  expect((await restoreFile(file)).added).toEqual({
    profiles: 2,
    results: 451,
    saves: 2,
    decks: 1,
    tasks: 0,
    scores: 1,
  });
  expect(await dump()).toEqual(before);
  expect(settings.get()).toEqual(settingsBefore);
  expect(steps).toEqual(steps.toSorted((a, b) => a - b));
  expect(steps.at(-1)).toBe(1);
});

test('settings changed on this device stay, and the backup gives the rest', async () => {
  await becomeDevice({ profiles: [newAda] });
  changeSettings({ theme: 'light', playerId: 'ada2' });
  const arriving = { theme: 'dark', muted: true, playerId: 'ben' };
  await restoreFile(fileOf({ profiles: [ben, ada], settings: arriving }), [['ada', 'ada2']]);
  expect(settings.get()).toMatchObject({ theme: 'light', muted: true, playerId: 'ada' });
});

test('of two profiles or decks from before edits were recorded, the later wins', async () => {
  const renamed = { ...ada, name: 'Addy', updatedAt: START + 1 };
  const { profiles, decks } = await mergeBothWays(
    { profiles: [renamed], decks: [deck('d', 'Old')] },
    { profiles: [ada], decks: [deck('d', 'New', START + 1)] },
  );
  expect([profiles.ada.name, decks.d.category]).toEqual(['Addy', 'New']);
});

test("a child's language is merged like any other field, and comes back from a backup", async () => {
  const inHindi = edited(ada, { language: 'hi' }, START + 1);
  const renamed = edited(ada, { name: 'Addy' }, START + 2);
  const { profiles } = await mergeBothWays({ profiles: [inHindi] }, { profiles: [renamed] });
  expect(profiles.ada).toMatchObject({ name: 'Addy', language: 'hi' });
  await becomeDevice({ profiles: [inHindi] });
  const file = await writeBackupFile(() => {});
  await becomeDevice();
  await restoreFile(file);
  expect((await dump()).profiles.ada.language).toBe('hi');
});

test('two loaded scores that share an id are both kept', async () => {
  const { scores } = await mergeBothWays({ scores: [score('1')] }, { scores: [score('1', { name: 'Di' })] });
  expect(Object.values(scores).map(({ name }) => name)).toEqual(['Di', 'Cy']);
});

test('a round that was loaded before a rename here, and after it there, is one score', async () => {
  const id = '0s6c0re1l4oa9d0e2d7zz';
  const { scores } = await mergeBothWays({ scores: [score(id)] }, { scores: [score(id, { name: 'Di' })] });
  expect(Object.keys(scores)).toEqual([id]);
});

describe('one match on two devices', () => {
  test('a result ends its save, and replaces its loaded score', async () => {
    const { saves, setAside, scores } = await mergeBothWays(
      { profiles: [ada], saves: [save('m', [ada])], scores: [score('m')] },
      { profiles: [ada], results: [result('m', [ada])] },
    );
    expect([saves, setAside, scores.m.profileId]).toEqual([{}, {}, 'ada']);
  });

  test('the save that was played further wins, whatever the clocks say', async () => {
    const { saves } = await mergeBothWays(
      { profiles: [ada], saves: [save('m', [ada], { revision: 9 })] },
      { profiles: [ada], saves: [save('m', [ada], { savedAt: START + 1 })] },
    );
    expect(saves['ada/pig'].revision).toBe(9);
  });

  test('a finish outranks giving up', async () => {
    const { results } = await mergeBothWays(
      { profiles: [ada], results: [result('m', [ada])] },
      { profiles: [ada], results: [result('m', [ada], { ending: 'abandoned', endedAt: START + 1 })] },
    );
    expect(results.m.ending).toBe('finished');
  });

  test("a deleted player's seats come back with them", async () => {
    const [played, playing] = [result('r', [ada, ben]), save('m', [ada, ben])];
    const without = ({ seats: [first, second] }) => [first, asGuest(second)];
    const { results, saves } = await mergeBothWays(
      { profiles: [ada, ben], results: [played], saves: [playing] },
      {
        profiles: [ada],
        results: [{ ...played, seats: without(played) }],
        saves: [{ ...playing, revision: 2, state: { ...playing.state, seats: without(playing.state) } }],
      },
    );
    expect([results.r, saves['ada/pig']]).toEqual([played, { ...playing, revision: 2 }]);
  });
});

test('of two saved games the later is in front, and the other waits', async () => {
  const [older, later] = [save('older', [ada]), save('later', [ada], { savedAt: START + 1 })];
  const merged = await mergeBothWays(
    { profiles: [ada], saves: [older] },
    { profiles: [ada], saves: [later] },
  );
  expect([merged.saves, Object.values(merged.setAside)]).toEqual([{ 'ada/pig': later }, [older]]);

  await becomeDevice({ profiles: [ada], saves: [older] });
  expect((await restoreFile(fileOf({ profiles: [ada], saves: [later] }))).keptBoth).toEqual([
    { kind: 'saves', name: 'Ada', game: 'pig', count: 2 },
  ]);
  await restoreFile(fileOf({ profiles: [ada], results: [result('later', [ada])] }));
  const { saves, setAside } = await dump();
  expect([saves, setAside]).toEqual([{ 'ada/pig': older }, {}]);
});

describe('a matching name', () => {
  const first = { profiles: [ada], results: [result('r1', [ada])] };
  const second = {
    profiles: [newAda, ben],
    results: [result('r2', [newAda, ben])],
    saves: [save('m', [newAda, ben]), save('n', [ben, newAda])],
  };

  test('is asked about only between players whom the other side does not know', () => {
    expect(findNamesakes([ada], [newAda, ben])).toEqual([{ arriving: newAda, here: [ada] }]);
    expect(findNamesakes([ada], [ada, newAda])).toEqual([]);
    expect(findNamesakes([{ ...ada, aliases: ['ada2'] }], [newAda])).toEqual([]);
    expect(findNamesakes([newAda], [{ ...ada, aliases: ['ada2'] }])).toEqual([]);
  });

  test('suggests yes only for the same picture, and for one player at a time', () => {
    const answers = suggestAnswers(findNamesakes([ada], [newAda, profile('owl', 'Ada', { avatar: 'owl' })]));
    expect([...answers]).toEqual([['ada2', 'ada']]);
    expect([...withAnswer(answers, 'owl', 'ada')]).toEqual([['owl', 'ada']]);
  });

  test('stays two children after a no, and the newer gets another avatar', async () => {
    const { profiles } = await mergeBothWays(first, second);
    expect(Object.values(profiles).map(({ id, avatar }) => `${id} ${avatar}`)).toEqual([
      'ada fox',
      'ada2 panda',
      'ben fox',
    ]);
  });

  test('becomes one child everywhere after a yes, also back on the other device', async () => {
    const merged = await mergeBothWays(first, second, [['ada2', 'ada']]);
    expect(merged.profiles).toEqual({
      ada: { ...newAda, id: 'ada', createdAt: START, aliases: ['ada2'], changed: expect.any(Object) },
      ben,
    });
    expect(sittersOf(merged.results.r2)).toEqual(['ada', 'ben']);
    expect(merged.scores.r2.profileId).toBe('ada');
    expect(sittersOf(merged.saves['ada/pig'].state)).toEqual(['ada', 'ben']);
    expect(sittersOf(merged.saves['ben/pig'].state)).toEqual(['ben', 'ada']);

    const together = Object.fromEntries(
      ['profiles', 'results', 'saves'].map((store) => [store, Object.values(merged[store])]),
    );
    expect(await mergeBothWays(together, first)).toEqual(merged);
    expect(await mergeBothWays(together, second)).toEqual(merged);
  });

  test('is two children again once they are seen in one match', async () => {
    const { profiles, results } = await mergeBothWays(
      { profiles: [{ ...ada, aliases: ['ada2'] }], results: [result('hers', [{ ...newAda, id: 'ada' }])] },
      { profiles: [ada, newAda], results: [result('hers', [newAda]), result('both', [ada, newAda])] },
      [['ada', 'ada2']],
    );
    expect(profiles).toEqual({ ada, ada2: newAda });
    expect([results.hers, results.both].map(sittersOf)).toEqual([['ada2'], ['ada', 'ada2']]);
  });
});

test('any two devices merge alike in either order, with nothing lost or doubled', async () => {
  const family = [ada, newAda, ben, profile('cy', 'Cy', { createdAt: START + 2 })];
  const pairs = [[0], [1], [2], [0, 2], [1, 2], [3, 1], [2, 3], [0, 1]];
  const moment = fc.integer({ min: START, max: START + 2 });
  const device = fc
    .record({
      people: fc.subarray(family, { minLength: 1 }),
      edited: moment,
      label: fc.constantFrom('cat', 'owl'),
      matches: fc.uniqueArray(fc.tuple(fc.nat(pairs.length - 1), fc.boolean(), moment), {
        selector: ([number]) => number,
      }),
    })
    .map(({ people, edited, label, matches }) => {
      const here = { results: [], saves: [] };
      for (const [number, isOver, time] of matches) {
        const players = pairs[number].map((index) => family[index]);
        const seated = (seats) =>
          seats.map((seat, at) => (people.includes(players[at]) ? seat : asGuest(seat)));
        const over = result(`m${number}`, players, { endedAt: time });
        const open = save(`m${number}`, players, { savedAt: time, writer: label });
        if (!people.includes(players[0])) continue;
        if (isOver) here.results.push({ ...over, seats: seated(over.seats) });
        else if (here.saves.every(({ profileId }) => profileId !== open.profileId)) {
          here.saves.push({ ...open, state: { seats: seated(open.state.seats) } });
        }
      }
      return {
        ...here,
        profiles: people.map((person) => ({ ...person, avatar: label, updatedAt: edited })),
        decks: [deck('d', label, edited)],
        scores: [score(`s${edited}`, { name: label })],
      };
    });

  await fc.assert(
    fc.asyncProperty(device, device, fc.boolean(), async (first, second, isYes) => {
      const merged = await mergeBothWays(first, second, isYes ? [['ada', 'ada2']] : []);
      const matchesIn = (results, saves) => [
        ...results.map(({ id }) => id),
        ...saves.map(({ matchId }) => matchId),
      ];
      const kept = matchesIn(
        Object.values(merged.results),
        Object.values({ ...merged.saves, ...merged.setAside }),
      );
      const given = matchesIn([...first.results, ...second.results], [...first.saves, ...second.saves]);
      expect(kept.sort()).toEqual([...new Set(given)].sort());
      for (const sitters of Object.values(merged.results).map((row) => sittersOf(row).filter(Boolean))) {
        expect(new Set(sitters).size).toBe(sitters.length);
        expect(Object.keys(merged.profiles)).toEqual(expect.arrayContaining(sitters));
      }
    }),
    { seed: 6, numRuns: 120 },
  );
});

describe('bad storage', () => {
  function fillDisk(store) {
    const put = IDBObjectStore.prototype.put;
    vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...row) {
      if (this.name === store) throw new DOMException('Full', 'QuotaExceededError');
      return put.apply(this, row);
    });
  }

  test('a restore that fails at its last write changes nothing', async () => {
    await becomeDevice({ profiles: [ada], results: [result('r', [ada])] });
    const before = await dump();
    fillDisk('totals');
    const file = fileOf({ profiles: [ben], results: [result('s', [ben])], settings: { theme: 'dark' } });
    await expect(restoreFile(file)).rejects.toThrow('Full');
    expect([await dump(), settings.get().theme]).toEqual([before, 'system']);
  });

  test('a backup holds what a failing disk has left in memory', async () => {
    await becomeDevice({ profiles: [ada] });
    fillDisk('profiles');
    await write(async (tables) => tables.put('profiles', 'ben', ben));
    expect(storageHealth.get()).toBe('failing');
    expect(JSON.parse(await (await writeBackupFile()).text()).profiles).toEqual([ada, ben]);
  });

  test('a restore passes over damaged rows, and mends those that the backup has whole', async () => {
    await becomeDevice({ profiles: [ada] });
    await writeOrFail(async (tables) => {
      for (const store of ['profiles', 'decks', 'results', 'scores', 'totals'])
        tables.put(store, 'torn', null);
      tables.put('profiles', 'ben', 'torn');
    });
    await restoreFile(fileOf({ profiles: [ben], results: [result('r', [ben])] }));
    expect((await dump()).profiles).toMatchObject({ ada, ben });
  });

  test('a row that the first release let in too deep travels cut short', async () => {
    const deep = JSON.parse('{"a":'.repeat(200) + '1' + '}'.repeat(200));
    const file = await backupFrom({ profiles: [{ ...ada, choices: { pig: { goal: 50, deep } } }] });
    await becomeDevice();
    await restoreFile(file);
    expect((await dump()).profiles.ada.choices.pig.goal).toBe(50);
  });

  test('damaged rows travel as set aside, and the rest restores', async () => {
    const bad = result('bad', [ada], { playedMs: -1 });
    await becomeDevice({ profiles: [{ ...ada, choices: null }], results: [result('good', [ada]), bad] });
    await writeOrFail(async (tables) => tables.put('decks', 'd', { half: true }));
    await writeOrFail(async (tables) => tables.put('saves', 'ada/pig', 'torn'));
    const file = await writeBackupFile();
    await becomeDevice();
    await restoreFile(file);
    const { results, setAside } = await dump();
    expect([Object.keys(results), Object.values(setAside)]).toEqual([
      ['good'],
      ['torn', { half: true }, bad],
    ]);
    expect(results.good.seats[0].profileId).toBe('ada');
  });
});
