import { fits } from '../lib/shape.ts';
import { allStored } from './all-stored.ts';
import { write } from './database.ts';
import type { Deleted } from './delete-for-good.ts';
import { leaveSharedGames } from './delete-profile.ts';
import { noteDeleted } from './deletions.ts';
import { localKeys, readLocal, UNFINISHED_DELETE_PREFIX, writeLocal } from './local.ts';

/** Makes the writes that an earlier visit's deletes had no room for. */
export async function finishDeletes(): Promise<void> {
  const keys = localKeys(UNFINISHED_DELETE_PREFIX);
  const notes = keys.map(readLocal).filter((note) => fits(note, { store: 'string', ids: ['string'] }));
  await write(async (tables) => {
    for (const { store, ids } of notes as Deleted[]) {
      // The delete never began, or a restore has undone it since.
      if (await tables.get(store, ids[0])) continue;
      if (store === 'profiles') await leaveSharedGames(tables, ids[0]);
      noteDeleted(tables, ids);
    }
  });
  await allStored();
  for (const key of keys) writeLocal(key, null);
}
