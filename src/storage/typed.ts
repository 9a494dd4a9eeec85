import { fits } from '../lib/shape.ts';
import { allStored } from './all-stored.ts';
import { write } from './database.ts';
import { readLocal, writeLocal } from './local.ts';
import type { Tables } from './tables.ts';

// Typing must outlast two things. A page that closes takes its unfinished transactions with it, and a browser that
// is killed loses up to a minute of localStorage. So it goes to both, and the later copy is read.

/** Its keys in the `device` store and in localStorage. */
export interface Place {
  row: string;
  local: string;
}

interface Typed {
  at: number;
  value: unknown;
}

let lastTime = 0;

const isTyped = (copy: unknown): copy is Typed => fits(copy, { at: 'number' });

function localCopy(key: string): Typed | undefined {
  const copy = readLocal(key);
  if (isTyped(copy)) return copy;
  // The first release kept the bare value, in localStorage alone.
  return copy ? { at: 0, value: copy } : undefined;
}

export async function readTyped(
  tables: Tables,
  { row: rowKey, local: key }: Place,
): Promise<Typed | undefined> {
  const row = await tables.get('device', rowKey);
  const [stored, local] = [isTyped(row) ? row : undefined, localCopy(key)];
  const latest = local && local.at > (stored?.at ?? -1) ? local : stored;
  // What is typed next is later, even if the clock was set back.
  lastTime = Math.max(lastTime, latest?.at ?? 0);
  return latest;
}

/** Returns the time that it is kept under. */
export function keepTyped({ row, local: key }: Place, value: unknown): number {
  const typed: Typed = { at: (lastTime = Math.max(Date.now(), lastTime + 1)), value };
  const isLatest = (): boolean => (localCopy(key)?.at ?? 0) <= typed.at;
  writeLocal(key, typed);
  void write(async (tables) => tables.put('device', row, typed), row)
    .then(allStored)
    .then(() => isLatest() && writeLocal(key, null));
  return typed.at;
}
