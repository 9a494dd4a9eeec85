import { announceChange, trackingWrites } from './changes.ts';
import { passingOverDamage } from './damage.ts';
import { onDisk } from './disk.ts';
import { observable } from '../lib/observable.ts';
import { overlayTables, type Overlay } from './overlay.ts';
import type { StoreName } from './schema.ts';
import type { Work } from './tables.ts';

/** `outdated`: the database belongs to a newer version of the app, which this one must leave alone. */
export type StorageHealth = 'working' | 'failing' | 'outdated';

export const storageHealth = observable<StorageHealth>('working');

/** While it is true, a reload loses something. */
export const hasWaitingWrites = observable(false);

const RETRY_MS = 5000;

// While the disk fails, writes land in the overlay and wait, in order, to be done again on the disk.
let overlay: Overlay = new Map();
let waitingWrites = new Map<unknown, Work<unknown>>();
let retryTimer: ReturnType<typeof setTimeout> | undefined;

let lastJob: Promise<unknown> = Promise.resolve();

/** One job at a time, so that a repeated write cannot be overtaken. */
export function inTurn<T>(job: () => Promise<T>): Promise<T> {
  const result = lastJob.then(job, job);
  lastJob = result;
  return result;
}

/** Makes the reads and writes asked for from now on wait, in their order. */
export function holdStorageUntil(moment: Promise<void>): void {
  void inTurn(() => moment);
}

function reportFailure(error: unknown, retryMs = RETRY_MS): void {
  storageHealth.set((error as Error | null)?.name === 'VersionError' ? 'outdated' : 'failing');
  clearTimeout(retryTimer);
  retryTimer = setTimeout(retryStorage, retryMs);
}

/** Call it in turn. */
export async function commit<T>(work: Work<T>): Promise<T> {
  const changed = new Set<StoreName>();
  const result = await onDisk('readwrite', async (disk) => {
    const tables = passingOverDamage(trackingWrites(changed, disk));
    for (const waiting of waitingWrites.values()) await waiting(tables);
    return work(tables);
  });
  waitingWrites.clear();
  overlay = new Map();
  hasWaitingWrites.set(false);
  storageHealth.set('working');
  announceChange(changed);
  return result;
}

/** Call it in turn. */
export async function commitOrWait<T>(work: Work<T>, subject: unknown): Promise<T> {
  try {
    return await commit(work);
  } catch (error) {
    const changed = new Set<StoreName>();
    const draft = new Map(overlay);
    const result = await work(passingOverDamage(trackingWrites(changed, overlayTables(draft))));
    overlay = draft;
    waitingWrites.delete(subject);
    waitingWrites.set(subject, work);
    hasWaitingWrites.set(true);
    reportFailure(error);
    announceChange(changed);
    return result;
  }
}

/** If storage has failed, tries it again with any writes that wait. */
export function retryStorage(): Promise<void> {
  return inTurn(async () => {
    if (storageHealth.get() !== 'failing') return;
    const start = performance.now();
    // A slow failure, such as an upgrade with no room, holds up play, so it is tried less often.
    await commit(async () => {}).catch((error) =>
      reportFailure(error, RETRY_MS + 10 * (performance.now() - start)),
    );
  });
}

export function read<T>(work: Work<T>): Promise<T> {
  const checked: Work<T> = (tables) => work(passingOverDamage(tables));
  return inTurn(async () => {
    if (overlay.size > 0) return checked(overlayTables(overlay));
    try {
      return await onDisk('readonly', checked);
    } catch (error) {
      // If the work itself is at fault it throws here too, and storage is not blamed.
      const result = await checked(overlayTables(overlay));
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
  return inTurn(() => commitOrWait(work, subject));
}

/** For a write that is worthless unless it is kept, such as a restore: it rejects, and changes nothing. */
export function writeOrFail<T>(work: Work<T>): Promise<T> {
  return inTurn(() => commit(work));
}

/** Call it in turn. It is made ahead of the writes that wait, whenever they are. */
export function waitFirst(work: Work<void>): void {
  waitingWrites = new Map([[work, work], ...waitingWrites]);
}
