import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createActor, fromPromise, waitFor } from 'xstate';
import { readBackupFile } from '../../src/backup/read-file.ts';
import { restoreMachine } from '../../src/backup/restore-machine.ts';
import { CARDS } from '../../src/shell/cards.ts';
import { deleteProfile } from '../../src/storage/delete-profile.ts';
import { changeProfile, profiles, refreshProfiles } from '../../src/storage/profiles.ts';
import { becomeDevice, dump, fileOf } from './device.ts';
import { profile, result, START } from './samples.ts';

const ada = profile('ada', 'Ada');
const namesake = profile('ada2', 'Ada', { createdAt: START + 1 });
const backup = fileOf({ profiles: [namesake], results: [result('r', [namesake])] });

// Node has no Worker. The browser tests cover it.
const readHere = ({ input }) => readBackupFile(input.source, input.onProgress);

function choose(file, read = readHere) {
  const machine = restoreMachine.provide({ actors: { read: fromPromise(read) } });
  return createActor(machine, { input: { source: file, games: CARDS } }).start();
}

const reach = async (actor, state) => (await waitFor(actor, (snapshot) => snapshot.matches(state))).context;
const READY = { previewing: 'ready' };
const storedPlayers = async () => Object.keys((await dump()).profiles);

beforeEach(async () => {
  await becomeDevice({ profiles: [ada] });
  await refreshProfiles();
});
afterEach(() => vi.restoreAllMocks());

test('a bad file is refused with its reason, and any other failure as unreadable', async () => {
  expect((await reach(choose(new Blob([''])), 'refused')).problem).toEqual({ kind: 'empty' });
  const gone = choose(backup, () => Promise.reject(new DOMException('', 'NotFoundError')));
  expect((await reach(gone, 'refused')).problem).toEqual({ kind: 'unreadable' });
});

test('cancelling a read calls it off', () => {
  let asked;
  const actor = choose(backup, ({ signal }) => new Promise(() => (asked = signal)));
  expect(asked.aborted).toBe(false);
  actor.send({ type: 'CANCEL' });
  expect([actor.getSnapshot().value, asked.aborted]).toEqual(['cancelled', true]);
});

test('a preview that is cancelled stores nothing', async () => {
  const before = await dump();
  const actor = choose(backup);
  await reach(actor, READY);
  actor.send({ type: 'CANCEL' });
  expect([actor.getSnapshot().value, await dump()]).toEqual(['cancelled', before]);
});

test('the suggested answer is taken, and storing cannot be cancelled', async () => {
  const actor = choose(backup);
  const { preview } = await reach(actor, READY);
  for (const type of ['RESTORE', 'CANCEL']) actor.send({ type });
  expect((await reach(actor, 'restored')).outcome).toEqual(preview.changes);
  expect(preview.changes.added).toMatchObject({ profiles: 0, results: 1 });
  expect(await storedPlayers()).toEqual(['ada']);
});

test('a change of players during the preview changes its questions', async () => {
  const actor = choose(backup);
  expect((await reach(actor, READY)).asked.questions).toEqual([{ arriving: namesake, here: [ada] }]);
  await changeProfile('ada', () => ({ name: 'Addy' }));
  expect((await reach(actor, READY)).asked.questions).toEqual([]);
  actor.stop();
});

test('a deleted player is marked, and is asked about as a namesake only once wanted back', async () => {
  await becomeDevice({ profiles: [ada, namesake] });
  await deleteProfile('ada2');
  const actor = choose(backup);
  expect(await reach(actor, READY)).toMatchObject({
    asked: { questions: [] },
    preview: { deleted: { profiles: [namesake] }, changes: { added: { results: 0 } } },
  });
  actor.send({ type: 'BRING_BACK', id: 'ada2', isWanted: true });
  expect(await reach(actor, READY)).toMatchObject({
    asked: { questions: [{ arriving: namesake }] },
    preview: { changes: { added: { results: 1 } } },
  });
  actor.stop();
});

test('a restore that has been stored is not reported as failed', async () => {
  const actor = choose(backup);
  await reach(actor, READY);
  const stopWatching = profiles.watch(() => {
    throw new Error('A screen could not draw them');
  });
  actor.send({ type: 'RESTORE' });
  expect((await reach(actor, 'restored')).failure).toBeUndefined();
  stopWatching();
});

test.each([
  ['QuotaExceededError', 'full'],
  ['UnknownError', 'unavailable'],
])('after %s it can be tried again, with the answers kept', async (name, failure) => {
  const actor = choose(backup);
  await reach(actor, READY);
  actor.send({ type: 'ANSWER', arrivingId: 'ada2', hereId: null });
  expect((await reach(actor, READY)).preview.changes.added.profiles).toBe(1);
  const broken = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('', name);
  });
  actor.send({ type: 'RESTORE' });
  expect(await reach(actor, READY)).toMatchObject({ failure });
  expect(await storedPlayers()).toEqual(['ada']);

  broken.mockRestore();
  actor.send({ type: 'RESTORE' });
  expect((await reach(actor, 'restored')).failure).toBeUndefined();
  expect(await storedPlayers()).toEqual(['ada', 'ada2']);
});
