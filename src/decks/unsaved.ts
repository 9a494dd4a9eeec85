import { read, write } from '../storage/database.ts';
import { readLocal, writeLocal } from '../storage/local.ts';
import { listRows, type Tables } from '../storage/tables.ts';
import { editorOf, show } from './address.ts';
import type { Entry } from './entries.ts';

// Unsaved work is kept in two parts. The deck as the editor opened it may be large, and goes to the database
// once. What is typed after that is small, and goes to localStorage, which is written at once: a page that
// closes takes its unfinished transactions with it.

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

const PREFIX = 'unsaved-deck/';

export const typingKey = (id: string): string => PREFIX + id;

export function readTyping(id: string): Typing | undefined {
  const typing = readLocal(typingKey(id)) as Typing | null;
  return typing?.entries ? typing : undefined;
}

/** False if the device did not keep it. */
export function keepTyping(id: string, typing: Typing): boolean {
  writeLocal(typingKey(id), typing);
  return JSON.stringify(readTyping(id)) === JSON.stringify(typing);
}

export async function listUnsaved(tables: Tables): Promise<Opened[]> {
  return (await listRows(tables, 'device', { prefix: PREFIX })) as Opened[];
}

export async function readUnsaved(id: string): Promise<Opened | undefined> {
  return (await read((tables) => tables.get('device', PREFIX + id))) as Opened | undefined;
}

function keepOpened(opened: Opened): Promise<void> {
  const key = PREFIX + opened.id;
  return write(async (tables) => tables.put('device', key, opened), key);
}

/** Another tab that opened the same deck drops it on leaving, if nothing has been typed by then. */
export async function keepOpenedIfDropped(opened: Opened): Promise<void> {
  if (!(await readUnsaved(opened.id))) await keepOpened(opened);
}

/** Opens the editor, on the unsaved work for this deck if there is any. */
export async function openEditor(opened: Opened, typing?: Typing): Promise<void> {
  if (!readTyping(opened.id) || !(await readUnsaved(opened.id))) {
    writeLocal(typingKey(opened.id), typing ?? null);
    await keepOpened(opened);
  }
  show(editorOf(opened.id));
}

export async function dropUnsaved(id: string): Promise<void> {
  const key = PREFIX + id;
  await write(async (tables) => tables.delete('device', key), key);
  writeLocal(key, null);
}
