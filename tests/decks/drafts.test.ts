import 'fake-indexeddb/auto';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { entryOf } from '../../src/decks/entries.ts';
import { saveDraft } from '../../src/decks/editor/save-draft.ts';
import { findDuplicate } from '../../src/decks/import/duplicate.ts';
import { listDecks } from '../../src/decks/decks.ts';
import { openEditor } from '../../src/decks/open-editor.ts';
import { openedOf } from '../../src/decks/opened.ts';
import { discardWithUndo, deleteWithUndo, saveWithUndo } from '../../src/decks/undoable.ts';
import { deleteDeck, lastSaved } from '../../src/decks/store.ts';
import { takeUndo, undos } from '../../src/decks/undo.ts';
import {
  beginDraft,
  dropDraftIfUntouched,
  keepOpened,
  keepTyping,
  listDrafts,
  readDraft,
} from '../../src/decks/drafts.ts';
import { allStored } from '../../src/storage/all-stored.ts';
import { read, retryStorage, write } from '../../src/storage/database.ts';
import { readDeleted } from '../../src/storage/deletions.ts';
import { listRows } from '../../src/storage/tables.ts';
import { becomeDevice } from '../backup/device.ts';
import { deck } from '../backup/samples.ts';

vi.mock('virtual:decks', () => ({ default: () => [] }));
vi.mock('../../src/decks/address.ts');

const KEY = 'pocket-playroom:unsaved-deck/sums';
const sums = deck('sums', 'Sums');
const opened = { id: 'sums', category: 'Sums', entries: sums.questions.map(entryOf) };
const named = (category) => ({ category, entries: {} });
const asking = (question) => ({ ...sums, questions: [{ ...sums.questions[0], question }] });

const IMAGE = `image-${'a'.repeat(32)}`;
const images = { [IMAGE]: 'data:image/jpeg;base64,AAAA' };
const picture = { image: IMAGE, description: 'Four fingers' };
const changed = (change) => ({ ...sums, questions: [{ ...sums.questions[0], ...change }] });
const [{ options, answer }] = sums.questions;
const CORRECTIONS = [
  ['a wrong option', changed({ options: [answer, 'Lots'] })],
  ['an explanation', changed({ explanation: 'Count them.' })],
  ['a level', changed({ level: 2 })],
  ['a picture', changed({ picture })],
  ['an option’s picture', changed({ optionPictures: [{ ...picture, option: answer }] })],
  ['a fixed order', changed({ keepOrder: true })],
  ['a language', { ...sums, language: 'cy' }],
];

const storedImages = async () => Object.fromEntries(await read((tables) => tables.list('images')));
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
  undos.set([]);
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

describe.each(CORRECTIONS)('a deck that differs only in %s', (_, corrected) => {
  test('is no twin', async () => {
    expect(await findDuplicate(corrected, await read(listDecks))).toBeUndefined();
  });

  test('is not overwritten by an older draft', async () => {
    await saveWithUndo('sums', corrected);
    await saveDraft(opened, asking('Mine'));
    expect(await decks()).toEqual(['Sums 2: Mine', 'Sums: 2 + 2?']);
  });

  test('is what Edit opens, while the older typing goes on as another deck', async () => {
    await beginDraft(opened, named('Older'));
    await saveWithUndo('sums', corrected);
    await openEditor(openedOf('sums', corrected));
    const drafts = await read(listDrafts);
    expect(drafts.find((draft) => draft.opened.id === 'sums').opened).toEqual(openedOf('sums', corrected));
    expect(await typing()).toBeUndefined();
    expect(drafts.flatMap((draft) => draft.typing ?? [])).toEqual([named('Older')]);
  });
});

test('a draft from before version 2 is still what Edit opens, and saves over its own deck', async () => {
  const entries = [{ question: '2 + 2?', options, right: options.indexOf(answer), explanation: '' }];
  await beginDraft({ id: 'sums', category: 'Sums', entries }, named('Old'));
  await openEditor(openedOf('sums', sums));
  const draft = await read((tables) => readDraft(tables, 'sums'));
  expect(draft.typing).toEqual(named('Old'));
  await saveDraft(draft.opened, asking('Mine'));
  expect(await decks()).toEqual(['Sums: Mine']);
});

test('a twin may have any order, but must have every question', async () => {
  const [first] = sums.questions;
  const second = { ...first, options: [answer, 'Lots'] };
  await saveWithUndo('sums', { ...sums, questions: [first, second] });
  const twinOf = async (...questions) =>
    (await findDuplicate({ ...sums, questions }, await read(listDecks)))?.id;
  expect(await twinOf({ ...second, options: ['Lots', answer] }, first)).toBe('sums');
  expect(await twinOf(first, first)).toBeUndefined();
});

describe('putting back', () => {
  const undoLast = () => takeUndo(undos.get()[0]);

  test('a deleted deck brings its images and its draft, under a name that is free', async () => {
    await saveWithUndo('sums', { ...changed({ picture }), images });
    await beginDraft(opened, named('Typed'));
    await deleteWithUndo('sums');
    expect([await decks(), await typing(), await storedImages()]).toEqual([[], undefined, {}]);
    await saveWithUndo('other', asking('Other'));
    await undoLast();
    expect([await decks(), await typing(), await storedImages()]).toEqual([
      ['Sums 2: 2 + 2?', 'Sums: Other'],
      named('Typed'),
      images,
    ]);
    expect((await read(readDeleted))('sums')).toBe(false);
  });

  test('a replaced deck offers its replacement in turn', async () => {
    await saveWithUndo('sums', asking('New'));
    await undoLast();
    expect(await decks()).toEqual(['Sums: 2 + 2?']);
    await undoLast();
    expect([await decks(), undos.get().length]).toEqual([['Sums: New'], 1]);
  });

  test('a discarded draft brings its photos, and spares what has been typed since', async () => {
    await write(async (tables) => tables.put('images', IMAGE, images[IMAGE]));
    const withPhoto = { entries: { 0: { ...opened.entries[0], picture } } };
    await beginDraft(opened, withPhoto);
    await discardWithUndo('sums');
    expect([await typing(), await storedImages()]).toEqual([undefined, {}]);
    await beginDraft(opened, named('Since'));
    await undoLast();
    expect([await typing(), await storedImages()]).toEqual([named('Since'), images]);
    expect((await read(listDrafts)).map((draft) => draft.typing)).toContainEqual(withPhoto);
  });

  test('questions that a deck was saved without come back in a draft of it, with their photos', async () => {
    await write(async (tables) => tables.put('images', IMAGE, images[IMAGE]));
    const unfinished = { ...opened.entries[0], right: null, picture };
    await saveDraft(opened, asking('Mine'), [unfinished]);
    expect(await storedImages()).toEqual({});
    await undoLast();
    expect([await typing(), await storedImages()]).toEqual([{ entries: { 1: unfinished } }, images]);
    expect((await read(listDrafts))[0].opened.entries).toMatchObject([{ question: 'Mine' }]);
  });

  test('stays on offer while the disk is full', async () => {
    await deleteWithUndo('sums');
    const full = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
      throw new DOMException('Full', 'QuotaExceededError');
    });
    expect(await undoLast()).toBe(false);
    full.mockRestore();
    expect([await undoLast(), await decks()]).toEqual([true, ['Sums: 2 + 2?']]);
  });
});
