import { ENDING_PREFIX } from '../storage/kept-ending.ts';
import { playerKey, type Rows, type StoreName } from '../storage/schema.ts';
import { withDamage, type Entry, type Tables } from '../storage/tables.ts';
import { waitingKey } from '../storage/waiting-saves.ts';
import type { Contents } from './contents.ts';
import { savesInFront } from './merge/matches.ts';

/** What `before` has and `after` lacks, and the other way round. A row that has not changed is the same object. */
export function difference<T>(before: T[], after: T[]): { gone: T[]; added: T[] } {
  const [had, has] = [new Set(before), new Set(after)];
  return { gone: before.filter((row) => !has.has(row)), added: after.filter((row) => !had.has(row)) };
}

export async function replaceAll<S extends StoreName>(
  tables: Tables,
  store: S,
  entries: Entry<S>[],
): Promise<void> {
  for (const [key] of await withDamage(tables).list(store)) tables.delete(store, key);
  for (const [key, row] of entries) tables.put(store, key, row);
}

/** A damaged row is in neither list, and stays unless a sound copy takes its place. */
function replaceRows<S extends 'profiles' | 'decks' | 'tasks'>(
  tables: Tables,
  store: S,
  before: Rows[S][],
  after: Rows[S][],
): void {
  const { gone, added } = difference(before, after);
  for (const row of gone) tables.delete(store, row.id);
  for (const row of added) tables.put(store, row.id, row);
}

async function storeSaves(tables: Tables, { saves, setAside }: Contents): Promise<void> {
  const inFront = savesInFront(saves);
  const waiting = saves.filter((save) => !inFront.includes(save));
  await replaceAll(
    tables,
    'saves',
    inFront.map((save) => [playerKey(save.profileId, save.game), save]),
  );
  await replaceAll(tables, 'setAside', [
    ...setAside.map(({ key, value }): Entry<'setAside'> => [key, value]),
    ...waiting.map((save): Entry<'setAside'> => [waitingKey(save), save]),
  ]);
}

/** Makes a device that holds `before` hold `after`, apart from its results and scores. */
export async function storeContents(tables: Tables, before: Contents, after: Contents): Promise<void> {
  replaceRows(tables, 'profiles', before.profiles, after.profiles);
  replaceRows(tables, 'decks', before.decks, after.decks);
  replaceRows(tables, 'tasks', before.tasks, after.tasks);
  for (const { id, data } of difference(before.images, after.images).added) tables.put('images', id, data);
  await storeSaves(tables, after);
  // Kept endings have been left, and may name players by ids that are gone now.
  for (const [key] of await tables.list('device', { prefix: ENDING_PREFIX })) tables.delete('device', key);
}
