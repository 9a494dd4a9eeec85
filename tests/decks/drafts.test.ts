import 'fake-indexeddb/auto';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { entryOf } from '../../src/decks/entries.ts';
import { saveDraft } from '../../src/decks/editor/save-draft.ts';
import { deleteDeck, lastSaved } from '../../src/decks/store.ts';
import {
  beginDraft,
  dropDraftIfUntouched,
  keepOpened,
  keepTyping,
  readDraft,
} from '../../src/decks/unsaved.ts';
import { allStored } from '../../src/storage/all-stored.ts';
import { read, retryStorage, write } from '../../src/storage/database.ts';
import { readDeleted } from '../../src/storage/deletions.ts';
import { listRows } from '../../src/storage/tables.ts';
import { becomeDevice } from '../backup/device.ts';
import { deck } from '../backup/samples.ts';

vi.mock('virtual:decks', () => ({ default: [] }));

const KEY = 'pocket-playroom:unsaved-deck/sums';
const sums = deck('sums', 'Sums');
const opened = { id: 'sums', category: 'Sums', entries: sums.questions.map(entryOf) };
const named = (category) => ({ category, entries: {} });
const asking = (question) => ({ ...sums, questions: [{ ...sums.questions[0], question }] });

const typing = async () => (await read((tables) => readDraft(tables, 'sums')))?.typing;
const decks = async () =>
  (await read((tables) => listRows(tables, 'decks')))
    .map((row) => `${row.category}: ${row.questions[0].question}`)
    .sort();

let local;

beforeEach(async () => {
  local = new Map();
  vi.stubGlobal('localStorage', {
    getItem: (key) => local.get(key) ?? null,
    setItem: (key, value) => local.set(key, value),
    removeItem: (key) => local.delete(key),
  });
  await becomeDevice({ decks: [sums] });
});
afterEach(() => vi.restoreAllMocks());

test('typing outlasts a killed browser, whether localStorage comes back empty or out of date', async () => {
  await beginDraft(opened);
  keepTyping('sums', named('Early'));
  const early = local.get(KEY);
  keepTyping('sums', named('Late'));
  await allStored();
  local.clear();
  expect(await typing()).toEqual(named('Late'));
  local.set(KEY, early);
  expect(await typing()).toEqual(named('Late'));
});

test('typing that the database never got is read from localStorage', async () => {
  await beginDraft(opened, named('Early'));
  keepTyping('sums', named('Late'));
  const atClosing = local.get(KEY);
  await vi.waitFor(() => expect(local.has(KEY)).toBe(false));
  await write(async (tables) => tables.put('device', 'deck-typing/sums', { at: 1, value: named('Early') }));
  local.set(KEY, atClosing);
  expect(await typing()).toEqual(named('Late'));
});

test("the first release's draft is picked up, and neither opening nor leaving drops it", async () => {
  await keepOpened(opened);
  local.set(KEY, JSON.stringify(named('Old')));
  await beginDraft(opened);
  await dropDraftIfUntouched('sums');
  expect(await typing()).toEqual(named('Old'));
});

test('a draft that waits in memory does not outlive its deck, whose deletion is noted once there is room', async () => {
  const full = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  await beginDraft(opened, named('Waiting'));
  await deleteDeck('sums');
  expect([await decks(), await typing()]).toEqual([[], undefined]);
  full.mockRestore();
  await retryStorage();
  expect([await decks(), await typing()]).toEqual([[], undefined]);
  expect((await read(readDeleted))('sums')).toBe(true);
});

describe('saving a draft', () => {
  test.each([
    ['is unchanged', sums, asking('Mine'), ['Sums: Mine']],
    ['has other questions', asking('Theirs'), asking('Mine'), ['Sums 2: Mine', 'Sums: Theirs']],
    ['has another name', { ...sums, category: 'Adding' }, asking('Mine'), ['Adding: 2 + 2?', 'Sums: Mine']],
    ['has the same edit', asking('Mine'), asking('Mine'), ['Sums: Mine']],
    ['alone has changed', asking('Theirs'), sums, ['Sums: Theirs']],
    ['was only numbered', { ...sums, category: 'Sums 2', givenName: 'Sums' }, asking('Mine'), ['Sums: Mine']],
  ])('when the stored deck %s', async (_, stored, saved, expected) => {
    await beginDraft(opened, named('Sums'));
    await write(async (tables) => tables.put('decks', 'sums', stored));
    expect(await saveDraft(opened, saved)).toBe(true);
    expect([await decks(), await typing()]).toEqual([expected, undefined]);
    expect(lastSaved.get().keptBeside).toBe(expected.length > 1 ? stored.category : undefined);
  });
});
