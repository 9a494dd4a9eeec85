import { allStored } from './all-stored.ts';
import { announceChange, trackingWrites } from './changes.ts';
import { passingOverDamage } from './damage.ts';
import { commit, commitOrWait, hasWaitingWrites, inTurn, waitFirst } from './database.ts';
import { hasDiskAnswered, onDisk } from './disk.ts';
import { UNFINISHED_DELETE_PREFIX, writeLocal } from './local.ts';
import type { StoreName } from './schema.ts';
import type { Work } from './tables.ts';

/** A full disk refuses any transaction that puts a row, so a delete comes in parts. Each may run many times. */
interface Removal {
  /** Deletes rows, and puts none. */
  remove: Work<void>;
  /** The rest, which needs room. */
  tidy: Work<void>;
  /** Puts back what writes from before the delete depend on. It never lasts, since `remove` follows them. */
  putBack?: Work<void>;
}

/** One transaction if there is room. If not, `remove` is made alone and the rest may wait. If it rejects, nothing went. */
function writeRemoval({ remove, tidy, putBack }: Removal): Promise<void> {
  const whole: Work<void> = (tables) => remove(tables).then(() => tidy(tables));
  return inTurn(async () => {
    try {
      if (!hasWaitingWrites.get()) return await commit(whole);
    } catch {
      // It may go in parts.
    }
    const changed = new Set<StoreName>();
    await onDisk('delete', (disk) => remove(passingOverDamage(trackingWrites(changed, disk)))).catch(
      (error) => {
        // With no disk at all, whatever is on show is in memory.
        if (hasDiskAnswered) throw error;
      },
    );
    announceChange(changed);
    if (putBack) waitFirst(putBack);
    await commitOrWait(whole, whole);
  });
}

// On a full disk the end of a delete may still be waiting when the page closes. localStorage has room of its own,
// so it tells the next launch what to finish.

export interface Deleted {
  store: 'profiles' | 'decks';
  /** The row's key, then any other ids that it has had. */
  ids: [string, ...string[]];
}

export async function deleteForGood(deleted: Deleted, removal: Removal): Promise<void> {
  const key = UNFINISHED_DELETE_PREFIX + deleted.ids[0];
  writeLocal(key, deleted);
  await writeRemoval(removal).finally(() => void allStored().then(() => writeLocal(key, null)));
}
