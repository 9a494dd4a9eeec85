import { fits, type Shape } from '../lib/shape.ts';
import { read, write } from '../storage/database.ts';
import { writeLocal } from '../storage/local.ts';
import { listRows, type Tables } from '../storage/tables.ts';
import { keepTyped, readTyped, type Place } from '../storage/typed.ts';
import type { Entry } from './entries.ts';

// Unsaved work is kept in two parts. The deck as the editor opened it may be large, and is stored once. What is
// typed after that is small, and is stored at every keystroke.

export interface Opened {
  /** The id that the deck is saved under. */
  id: string;
  category: string;
  entries: Entry[];
}

export interface Typing {
  category?: string;
  /** By position; null for a removed entry. New entries follow those that were opened. */
  entries: Record<number, Entry | null>;
}

export interface Draft {
  opened: Opened;
  typing?: Typing;
  /** When it was last typed in. */
  at: number;
}

const PREFIX = 'unsaved-deck/';

const ENTRY: Shape = { question: 'string', options: ['string'], 'right?': 'number', explanation: 'string' };

const typingPlace = (id: string): Place => ({ row: `deck-typing/${id}`, local: PREFIX + id });

const isOpened = (row: unknown): row is Opened =>
  fits(row, { id: 'string', category: 'string', entries: [ENTRY] });

const isTyping = (value: unknown): value is Typing =>
  fits(value, { 'category?': 'string', entries: {} }) &&
  fits(Object.values((value as Typing).entries).filter(Boolean), [ENTRY]);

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
