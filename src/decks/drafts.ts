import type { Deck } from '../../machines/shared/deck.ts';
import { fits, type Shape } from '../lib/shape.ts';
import { read, write } from '../storage/database.ts';
import { imagesNamedIn, readImages } from '../storage/images.ts';
import { writeLocal } from '../storage/local.ts';
import { newId } from '../storage/schema.ts';
import { listRows, type Tables } from '../storage/tables.ts';
import { keepTyped, readTyped, type Place } from '../storage/typed.ts';
import type { Entry, Slot } from './entries.ts';
import { t } from './text.ts';

// Unsaved work is kept in two parts. The deck as the editor opened it may be large, and is stored once. What is
// typed after that is small, and is stored at every keystroke.

export interface Opened {
  /** The id that the deck is saved under. */
  id: string;
  /** That of the deck that was opened. A new deck, and a draft from before version 2, have none. */
  version?: Deck['version'];
  category: string;
  language?: string;
  entries: Entry[];
}

/** What is taken out of an entry, or the whole of it. */
export type Part = { what: 'question' } | { what: 'option'; at: number } | { what: 'picture'; slot: Slot };

export type Removal = Part & { position: number; before: Entry };

export interface Typing {
  category?: string;
  /** Empty once it has been unset. */
  language?: string;
  /** By position; null for a removed entry. New entries follow those that were opened. */
  entries: Record<number, Entry | null>;
  /** What can be put back, the latest last. */
  removals?: Removal[];
}

export interface Draft {
  opened: Opened;
  typing?: Typing;
  /** When it was last typed in. */
  at: number;
}

const PREFIX = 'unsaved-deck/';

const PICTURE: Shape = { image: 'string', description: 'string', 'count?': 'number' };
const ENTRY: Shape = {
  question: 'string',
  'picture?': PICTURE,
  options: ['string'],
  'right?': 'number',
  explanation: 'string',
};
const REMOVAL: Shape = { what: 'string', position: 'number', before: ENTRY };

const typingPlace = (id: string): Place => ({ row: `deck-typing/${id}`, local: PREFIX + id });

function isEntry(value: unknown): boolean {
  if (!fits(value, ENTRY)) return false;
  const { optionPictures = [] } = value as Entry;
  return Array.isArray(optionPictures) && fits(optionPictures.filter(Boolean), [PICTURE]);
}

const isOpened = (row: unknown): row is Opened =>
  fits(row, { id: 'string', category: 'string', 'language?': 'string', entries: [{}] }) &&
  (row as Opened).entries.every(isEntry);

const isTyping = (value: unknown): value is Typing =>
  fits(value, { 'category?': 'string', 'language?': 'string', entries: {}, 'removals?': [REMOVAL] }) &&
  Object.values((value as Typing).entries)
    .filter(Boolean)
    .every(isEntry);

export function nameOfDraft({ opened, typing }: Draft): string {
  return (typing?.category ?? opened.category).trim() || t('shelf.untitled');
}

async function draftOf(tables: Tables, opened: Opened): Promise<Draft> {
  const { at = 0, value } = (await readTyped(tables, typingPlace(opened.id))) ?? {};
  return { opened, typing: isTyping(value) ? value : undefined, at };
}

export async function listDrafts(tables: Tables): Promise<Draft[]> {
  const rows = await listRows(tables, 'device', { prefix: PREFIX });
  return Promise.all(rows.filter(isOpened).map((opened) => draftOf(tables, opened)));
}

export async function readDraft(tables: Tables, id: string): Promise<Draft | undefined> {
  const opened = await tables.get('device', PREFIX + id);
  return isOpened(opened) ? draftOf(tables, opened) : undefined;
}

/** Returns the draft's new `at`. */
export const keepTyping = (id: string, typing: Typing | undefined): number =>
  keepTyped(typingPlace(id), typing);

export function keepOpened(opened: Opened): Promise<void> {
  const key = PREFIX + opened.id;
  return write(async (tables) => tables.put('device', key, opened), key);
}

/** Starts a draft, unless this deck has one that has been typed in. */
export async function beginDraft(opened: Opened, typing?: Typing): Promise<void> {
  if ((await read((tables) => readDraft(tables, opened.id)))?.typing) return;
  // Even no typing is kept, to outdate any that a killed browser brings back from an earlier draft.
  keepTyping(opened.id, typing);
  await keepOpened(opened);
}

/** Lets a draft go on as that of a new deck. */
export async function forkDraft({ opened, typing }: Draft): Promise<void> {
  await beginDraft({ ...opened, id: newId() }, typing);
}

/** Typing that is left in localStorage means nothing without these rows. */
export function deleteDraftRows(tables: Tables, id: string): void {
  tables.delete('device', PREFIX + id);
  tables.delete('device', typingPlace(id).row);
}

export async function dropDraft(id: string): Promise<void> {
  await write(async (tables) => deleteDraftRows(tables, id));
  writeLocal(typingPlace(id).local, null);
}

/** Another tab may be typing in it. */
export function dropDraftIfUntouched(id: string): Promise<void> {
  return write(async (tables) => {
    if (!(await readDraft(tables, id))?.typing) deleteDraftRows(tables, id);
  });
}

/** The stored images that a draft, or any part of one, names. */
export async function imagesOf(work: unknown): Promise<Record<string, string>> {
  return Object.fromEntries(await read((tables) => readImages(tables, imagesNamedIn([work]))));
}
