import { hash } from '../../machines/shared/hash.ts';
import type { Tables } from './tables.ts';

// Of a deleted player or deck this device keeps a hash of the id, and nothing else, so that a restore can ask before
// it brings them back. It is in no backup: a deletion never travels.

const PREFIX = 'deleted/';

export function noteDeleted(tables: Tables, ids: string[]): void {
  for (const id of ids) tables.put('device', PREFIX + hash(id), true);
}

export function forgetDeleted(tables: Tables, ids: string[]): void {
  for (const id of ids) tables.delete('device', PREFIX + hash(id));
}

export async function readDeleted(tables: Tables): Promise<(id: string) => boolean> {
  const notes = new Map(await tables.list('device', { prefix: PREFIX }));
  return (id) => notes.has(PREFIX + hash(id));
}
