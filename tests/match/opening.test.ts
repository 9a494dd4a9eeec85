import 'fake-indexeddb/auto';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { pigLogic } from '../../machines/pig/logic.ts';
import { launchRoute } from '../../src/match/activity.ts';
import { openGame, unfinishedIn } from '../../src/match/beginning.ts';
import { card } from '../../src/games/pig/card.ts';
import { read, writeOrFail } from '../../src/storage/database.ts';
import { forgetEnding } from '../../src/storage/kept-ending.ts';
import { refreshProfiles } from '../../src/storage/profiles.ts';
import { closeMatch, keepUnsavedMove, saveCheckpoint } from '../../src/storage/saves.ts';
import { STORE_NAMES } from '../../src/storage/schema.ts';
import { listUnfinished } from '../../src/storage/unfinished.ts';
import { waitingKey } from '../../src/storage/waiting-saves.ts';
import { profile, result, save, seatOf, START } from '../backup/samples.ts';
import { computer } from '../machines/table.ts';

const [ADA, BO, CY] = ['ada', 'bo', 'cy'].map((id) => profile(id));

/** Its `writer` names it, since two may share a match. */
function saved(writer, players = [ADA], more = {}) {
  const seats = players.length > 1 ? players.map(seatOf) : [seatOf(players[0]), computer('easy')];
  const state = pigLogic.begin({ goal: 30, coach: false }, seats, 1, 0);
  return save(`match-${writer}`, players, { writer, state, trail: [[writer, 1]], ...more });
}

async function device({ saves = [], waiting = [], results = [] }) {
  await writeOrFail(async (tables) => {
    for (const store of STORE_NAMES) for (const [key] of await tables.list(store)) tables.delete(store, key);
    for (const row of [ADA, BO, CY]) tables.put('profiles', row.id, row);
    for (const row of saves) tables.put('saves', `${row.profileId}/${row.game}`, row);
    for (const row of waiting) tables.put('setAside', waitingKey(row), row);
    for (const row of results) tables.put('results', row.id, row);
  });
  await refreshProfiles();
}

const sittingOf = ({ id }) => ({ card, logic: pigLogic, profileId: id });
const open = (player, chosen) => openGame(sittingOf(player), new AbortController().signal, chosen);
const opensWith = async (player, chosen) => {
  const opened = await open(player, chosen);
  return opened.save?.writer ?? opened;
};
const listed = async (player, writer) =>
  (await read((tables) => unfinishedIn(tables, sittingOf(player)))).find((one) => one.save.writer === writer);
const rows = (store) => read((tables) => tables.list(store));
const places = async (store) =>
  (await rows(store)).map(([key, row]) => `${key.split('/')[0]}: ${row.writer}`);
/** The next move of a tab that has this save open. */
const moveOn = (row) => ({ save: { ...row, writer: 'tab', revision: row.revision + 1 }, base: row });

beforeEach(() => {
  const kept = new Map();
  vi.stubGlobal('localStorage', {
    getItem: (key) => kept.get(key) ?? null,
    setItem: (key, value) => kept.set(key, value),
    removeItem: (key) => kept.delete(key),
  });
});
afterEach(() => vi.unstubAllGlobals());

describe('a waiting save', () => {
  test.each([
    ['another match', {}],
    ['the same match, gone another way', { matchId: 'match-here' }],
  ])('of %s swaps places with the one in play, and stops a tab that has that open', async (_, more) => {
    const here = saved('here');
    await device({ saves: [here], waiting: [saved('there', [ADA], more)] });
    const { save: opened } = await open(ADA, await listed(ADA, 'there'));
    expect(opened.writer).toBe('there');
    expect(opened.savedAt).toBeGreaterThan(START);
    expect(await saveCheckpoint(moveOn(here))).toBe(false);
    expect(await places('saves')).toEqual(['ada: there']);
    expect(await rows('setAside')).toEqual([[waitingKey(here), here]]);
  });

  test('chosen in two tabs at once is swapped once', async () => {
    await device({ saves: [saved('here')], waiting: [saved('there')] });
    const chosen = await listed(ADA, 'there');
    expect(await Promise.all([opensWith(ADA, chosen), opensWith(ADA, chosen)])).toEqual(['there', 'there']);
    expect(await places('setAside')).toEqual(['ada: here']);
  });

  test('is not written over by a twin that has no trail', async () => {
    const twin = (writer) => saved(writer, [ADA], { matchId: 'one', trail: undefined });
    await device({ saves: [twin('here')], waiting: [twin('twin'), saved('there')] });
    await open(ADA, await listed(ADA, 'there'));
    expect(await places('setAside')).toEqual(['ada: twin', 'ada: here']);
  });

  test('takes along a move that a closing tab left unsaved', async () => {
    const here = saved('here');
    await device({ saves: [here], waiting: [saved('there')] });
    keepUnsavedMove(moveOn(here));
    await open(ADA, await listed(ADA, 'there'));
    expect(await places('setAside')).toEqual(['ada: tab']);
  });

  test('opens by itself when nothing else is saved, the latest first, even beside its own result', async () => {
    const late = saved('late', [ADA], { savedAt: START + 1 });
    await device({ waiting: [saved('early'), late], results: [result(late.matchId, [ADA])] });
    expect(await opensWith(ADA)).toBe('late');
    expect(await saveCheckpoint(moveOn(late))).toBe(true);
  });

  test('from a newer version blocks nothing, and a damaged one is set aside', async () => {
    await device({
      waiting: [saved('newer', [ADA], { version: 99 }), saved('damaged', [ADA], { state: 7 })],
    });
    expect([await opensWith(ADA), await opensWith(ADA)]).toEqual(['unreadable', 'none']);
    expect([await listed(ADA, 'damaged'), (await rows('setAside')).length]).toEqual([undefined, 2]);
  });
});

describe('a shared match', () => {
  const shared = saved('shared', [ADA, BO]);

  test('waits for everyone seated, and is stored once', async () => {
    await device({ saves: [shared, saved('orphan', [profile('gone'), CY])] });
    const waitingFor = ({ id }) => read(async (tables) => (await listUnfinished(tables, id)).length);
    expect(await Promise.all([ADA, BO, CY].map(waitingFor))).toEqual([1, 1, 0]);
    keepUnsavedMove(moveOn(shared));
    expect([await opensWith(BO), await opensWith(CY)]).toEqual(['tab', 'none']);
    expect(await places('saves')).toEqual(['ada: tab', 'gone: orphan']);
  });

  test("comes after the second child's own, until it is chosen", async () => {
    const own = saved('own', [BO]);
    await device({ saves: [shared, own] });
    expect(await opensWith(BO)).toBe('own');
    expect(await opensWith(BO, await listed(BO, 'shared'))).toBe('shared');
    expect(await opensWith(BO), 'after a reload').toBe('shared');
    expect(await saveCheckpoint(moveOn(own)), 'a tab that has his own open').toBe(false);

    expect(await opensWith(BO, await listed(BO, 'own'))).toBe('own');
    expect([await places('saves'), await places('setAside')]).toEqual([['ada: shared', 'bo: own'], []]);
  });

  test("that waits behind its owner's other match is brought forward under that owner", async () => {
    await device({ saves: [saved('hers')], waiting: [shared] });
    expect(await opensWith(BO)).toBe('shared');
    expect([await places('saves'), await places('setAside')]).toEqual([['ada: shared'], ['ada: hers']]);
  });
});

describe('a kept ending', () => {
  async function finish(waiting = []) {
    launchRoute.set('pig');
    const last = saved('last');
    await device({ saves: [last], waiting });
    const recorded = result(last.matchId, [ADA], { game: 'pig' });
    await closeMatch({ save: last, base: last }, recorded, card, ADA.id);
  }

  test('opens before a waiting save, with the bests from before it, and is not itself waiting', async () => {
    await finish([saved('there')]);
    expect(await open(ADA)).toMatchObject({ isRecorded: true, save: { writer: 'last' } });
    expect((await open(ADA)).before.variants).toEqual({});
    expect(await listed(ADA, 'last')).toBeUndefined();
  });

  test('is forgotten after a launch on another screen', async () => {
    await finish();
    launchRoute.set('');
    expect([await opensWith(ADA), await rows('device')]).toEqual(['none', []]);
  });

  test('gives way to a save, for good', async () => {
    await finish();
    await saveCheckpoint({ save: saved('next'), base: null });
    expect(await opensWith(ADA)).toBe('next');
    expect(await rows('device')).toEqual([]);
  });

  test('is forgotten by the tab that shows it, and by no other', async () => {
    await finish();
    await forgetEnding(ADA.id, 'pig', 'another tab');
    expect(await opensWith(ADA)).toBe('last');
    await forgetEnding(ADA.id, 'pig', 'last');
    expect(await opensWith(ADA)).toBe('none');
  });
});
