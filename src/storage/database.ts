import { announceChange, trackingWrites } from './changes.ts';
import { onDisk } from './disk.ts';
import { observable } from '../lib/observable.ts';
import { overlayTables, type Overlay } from './overlay.ts';
import type { StoreName } from './schema.ts';
import type { Work } from './tables.ts';

/** `outdated`: the database belongs to a newer version of the app, which this one must leave alone. */
export type StorageHealth = 'working' | 'failing' | 'outdated';

export const storageHealth = observable<StorageHealth>('working');

// While the disk fails, writes land in the overlay and wait, in order, to be done again on the disk.
let overlay: Overlay = new Map();
const waitingWrites = new Map<unknown, Work<unknown>>();

let lastJob: Promise<unknown> = Promise.resolve();

/** One job at a time, so that a repeated write cannot be overtaken. */
function inTurn<T>(job: () => Promise<T>): Promise<T> {
  const result = lastJob.then(job, job);
  lastJob = result;
  return result;
}

/** Makes the reads and writes asked for from now on wait, in their order. */
export function holdStorageUntil(moment: Promise<void>): void {
  void inTurn(() => moment);
}

function reportFailure(error: unknown): void {
  storageHealth.set((error as Error | null)?.name === 'VersionError' ? 'outdated' : 'failing');
}

async function commit<T>(work: Work<T>): Promise<T> {
  const changed = new Set<StoreName>();
  const result = await onDisk('readwrite', async (disk) => {
    const tables = trackingWrites(changed, disk);
    for (const waiting of waitingWrites.values()) await waiting(tables);
    return work(tables);
  });
  waitingWrites.clear();
  overlay = new Map();
  storageHealth.set('working');
  announceChange(changed);
  return result;
}

export function read<T>(work: Work<T>): Promise<T> {
  return inTurn(async () => {
    if (overlay.size > 0) return work(overlayTables(overlay));
    try {
      return await onDisk('readonly', work);
    } catch (error) {
      // If the work itself is at fault it throws here too, and storage is not blamed.
      const result = await work(overlayTables(overlay));
      reportFailure(error);
      return result;
    }
  });
}

/**
 * Writes in one transaction, or to memory if the disk fails. Of waiting writes with the same `subject`, only
 * the last is kept.
 */
export function write<T>(work: Work<T>, subject: unknown = work): Promise<T> {
  return inTurn(async () => {
    try {
      return await commit(work);
    } catch (error) {
      const changed = new Set<StoreName>();
      const draft = new Map(overlay);
      const result = await work(trackingWrites(changed, overlayTables(draft)));
      overlay = draft;
      waitingWrites.delete(subject);
      waitingWrites.set(subject, work);
      reportFailure(error);
      announceChange(changed);
      return result;
    }
  });
}

/** For a write that is worthless unless it is kept, such as a restore: it rejects, and changes nothing. */
export function writeOrFail<T>(work: Work<T>): Promise<T> {
  return inTurn(() => commit(work));
}
