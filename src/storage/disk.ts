import { openDB, unwrap, type IDBPDatabase, type IDBPTransaction } from 'idb';
import { observable } from '../lib/observable.ts';
import type { Migration } from './migrations/index.ts';
import { DATABASE_NAME, DATABASE_VERSION, STORE_NAMES } from './schema.ts';
import type { Tables, Work } from './tables.ts';

/** `delete` is for work that puts nothing. A full disk allows it, even one that is too full to upgrade. */
type Mode = 'readonly' | 'readwrite' | 'delete';
type Transaction = IDBPTransaction<unknown, string[], IDBTransactionMode>;

const SLOW_OPENING_MS = 3000;

/** Why the database is slow to open, while it is. `waiting` is most likely for a tab with an older version. */
export const slowOpening = observable<'waiting' | 'upgrading' | null>(null);

let connection: Promise<IDBPDatabase> | undefined;

/** Whether any transaction has worked since the page loaded. Until one has, what the disk holds is unknown. */
export let hasDiskAnswered = false;

function disconnect(): void {
  connection?.then((database) => database.close(), ignore);
  connection = undefined;
}

// `blocking`: a newer version in another tab wants to upgrade, so get out of its way.
const onLoss = { blocking: disconnect, terminated: disconnect };

/** All in one transaction: if it fails or the page closes, the database stays whole at its old version. */
async function migrate(database: IDBPDatabase, transaction: Transaction, due: Migration[]): Promise<void> {
  try {
    for (const migration of due) await migration({ database, tables: asTables(transaction) });
  } catch {
    abort(transaction);
  }
}

/** Only a database that is out of date needs the migrations, so it is opened again once they have been fetched. */
async function open(migrations?: Migration[]): Promise<IDBPDatabase> {
  let oldVersion = 0;
  // A timer, because no `blocked` event comes while the other tab is frozen, or a third is ahead in the queue.
  const timer = setTimeout(() => slowOpening.set(oldVersion ? 'upgrading' : 'waiting'), SLOW_OPENING_MS);
  try {
    return await openDB(DATABASE_NAME, DATABASE_VERSION, {
      ...onLoss,
      upgrade(database, from, _, transaction) {
        oldVersion = from;
        transaction.done.catch(ignore);
        if (from === 0) for (const store of STORE_NAMES) database.createObjectStore(store);
        else if (migrations) void migrate(database, transaction, migrations.slice(from - 1));
        else abort(transaction);
      },
    });
  } catch (error) {
    if (!oldVersion) throw error;
  } finally {
    clearTimeout(timer);
    slowOpening.set(null);
  }
  const fetched = !migrations && (await import('./migrations/index.ts').catch(ignore));
  // The disk may be too full to upgrade. What it holds can still be read, and so backed up.
  return fetched ? open(fetched.MIGRATIONS) : openDB(DATABASE_NAME, oldVersion, onLoss);
}

function abort(transaction: Transaction): void {
  try {
    transaction.abort();
  } catch {
    // It has aborted already.
  }
}

/** For a failure that also surfaces elsewhere: a failed request fails its whole transaction. */
function ignore(): void {}

function asTables(transaction: Transaction): Tables {
  // Nothing waits for a write, so it is spared idb's promise and listeners. If it fails, so does the transaction.
  const plain = unwrap(transaction as IDBPTransaction);
  return {
    get: (store, key) => transaction.objectStore(store).get(key),
    async list(store, { prefix = '', after, limit } = {}) {
      const keyRange = IDBKeyRange.bound(after ?? prefix, `${prefix}\uffff`, after !== undefined);
      const source = transaction.objectStore(store);
      const [keys, rows] = await Promise.all([
        source.getAllKeys(keyRange, limit),
        source.getAll(keyRange, limit),
      ]);
      return keys.map((key, index) => [key as string, rows[index]]);
    },
    put: (store, key, row) => void plain.objectStore(store).put(row, key),
    delete: (store, key) => void plain.objectStore(store).delete(key),
    async deleteAll(store, keys) {
      if (keys.length === 0) return;
      const source = transaction.objectStore(store);
      const doomed = new Set<IDBValidKey | undefined>(keys);
      const stored = await source.getAllKeys(IDBKeyRange.bound(keys[0], keys.at(-1)));
      // Each request is dear, so neighbours go as one range.
      let first: IDBValidKey | undefined;
      stored.forEach((key, index) => {
        if (!doomed.has(key)) return;
        first ??= key;
        if (doomed.has(stored[index + 1])) return;
        plain.objectStore(store).delete(IDBKeyRange.bound(first, key));
        first = undefined;
      });
    },
  };
}

const openReads = new Set<Transaction>();

/** For a page that is closing. WebKit leaves its open reads locked, and the next page's writes would wait for ever. */
export function abortReads(): void {
  openReads.forEach(abort);
}

async function transact<T>(mode: Mode, work: Work<T>): Promise<T> {
  const database = await (connection ??= open());
  if (mode === 'readwrite' && database.version < DATABASE_VERSION) throw new Error('The upgrade failed');
  const transaction = database.transaction<string[], IDBTransactionMode>(
    // An older version, which failed to upgrade, has fewer.
    [...database.objectStoreNames],
    mode === 'delete' ? 'readwrite' : mode,
  );
  if (mode === 'readonly') openReads.add(transaction);
  void transaction.done.catch(ignore).then(() => openReads.delete(transaction));
  try {
    const result = await work(asTables(transaction));
    if (mode !== 'readonly') await transaction.done;
    hasDiskAnswered = true;
    return result;
  } catch (error) {
    abort(transaction);
    throw error;
  }
}

/** Runs work in one transaction. Safari drops connections in the background, so a failure reopens and repeats. */
export async function onDisk<T>(mode: Mode, work: Work<T>): Promise<T> {
  try {
    return await transact(mode, work);
  } catch (error) {
    // On a full disk too: Chromium gives back the room of deleted rows only after its connections close.
    disconnect();
    if ((error as Error | null)?.name === 'QuotaExceededError') throw error;
    return transact(mode, work);
  }
}
