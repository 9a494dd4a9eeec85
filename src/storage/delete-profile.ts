import type { Seat } from '../../machines/shared/seats.ts';
import { writeOrFail } from './database.ts';
import { noteDeleted } from './deletions.ts';
import { localKeys, writeLocal } from './local.ts';
import { ALL_GAMES, profileIdsIn } from './results.ts';
import { asGuest, isInStep, readUnsavedMove, UNSAVED_MOVE_PREFIX, type Checkpoint } from './saves.ts';
import { newId, playerKey, type Result, type Save } from './schema.ts';
import { rankingKey } from './scores.ts';
import { listRows, type Tables } from './tables.ts';
import { buildTotals, readTotals } from './totals.ts';

/** The stores whose keys begin with their player's id. */
const OWN_STORES = ['saves', 'setAside', 'totals', 'history'] as const;

/** The seats of a save that may be damaged, or from a newer version. */
function seatsOf(save: unknown): (Seat | null)[] {
  const seats: unknown = Object(Object(save).state).seats;
  return Array.isArray(seats) ? seats : [];
}

function hasSeat(save: unknown, profileId: string): save is Save {
  return seatsOf(save).some((seat) => seat?.profileId === profileId);
}

function withGuestFor(profileId: string, save: Save): Save {
  const seats = seatsOf(save).map((seat) => (seat?.profileId === profileId ? asGuest(seat) : seat));
  // A new writer stops any tab that is still playing it from writing the name back.
  return { ...save, writer: newId(), state: { ...Object(save.state), seats } };
}

async function leaveSharedSaves(
  tables: Tables,
  profileId: string,
  unsavedMoves: Checkpoint[],
): Promise<void> {
  // Another child's last move must land now: afterwards it would be out of step.
  for (const checkpoint of unsavedMoves) {
    const { save } = checkpoint;
    if (await isInStep(tables, checkpoint)) tables.put('saves', playerKey(save.profileId, save.game), save);
  }
  for (const store of ['saves', 'setAside'] as const) {
    for (const [key, save] of await tables.list(store)) {
      if (hasSeat(save, profileId)) tables.put(store, key, withGuestFor(profileId, save));
    }
  }
}

async function leaveResult(tables: Tables, profileId: string, result: Result): Promise<void> {
  const isTheirs = (seat?: Seat): boolean => seat?.profileId === profileId;
  const score = isTheirs(result.seats[0]) && (await tables.get('scores', result.id));
  if (score) {
    tables.delete('scores', score.id);
    tables.delete('ranking', rankingKey(score));
  }

  const others = profileIdsIn(result).filter((id) => id !== profileId);
  if (others.length === 0) return tables.delete('results', result.id);
  tables.put('results', result.id, {
    ...result,
    seats: result.seats.map((seat) => (isTheirs(seat) ? asGuest(seat) : seat)),
  });

  // The others have counted this match already. All that is new to them is a guest's outcome, which no
  // game's rules bear on.
  const guestsAlone = result.seats.filter(isTheirs).map((seat) => ({ ...result, seats: [asGuest(seat)] }));
  for (const id of others) {
    const before = await readTotals(tables, id, result.game);
    tables.put('totals', playerKey(id, result.game), buildTotals(id, guestsAlone, [], before));
  }
}

/**
 * Removes all of one child's data in one transaction; in games that others shared, their seat becomes a
 * guest's. If storage fails it rejects, having changed nothing.
 */
export async function deleteProfile(profileId: string): Promise<void> {
  const prefix = playerKey(profileId, '');
  const unsavedMoves = localKeys(UNSAVED_MOVE_PREFIX).map((key) => ({
    key,
    checkpoint: readUnsavedMove(key),
  }));
  const own = unsavedMoves.filter(({ key }) => key.startsWith(UNSAVED_MOVE_PREFIX + prefix));
  const shared = unsavedMoves.filter(
    (entry) => !own.includes(entry) && hasSeat(entry.checkpoint?.save, profileId),
  );

  await writeOrFail(async (tables) => {
    const resultIds = await listRows(tables, 'history', { prefix: `${playerKey(profileId, ALL_GAMES)}/` });
    for (const result of await Promise.all(resultIds.map((id) => tables.get('results', id)))) {
      if (result) await leaveResult(tables, profileId, result);
    }
    for (const store of OWN_STORES) {
      for (const [key] of await tables.list(store, { prefix })) tables.delete(store, key);
    }
    await leaveSharedSaves(
      tables,
      profileId,
      shared.flatMap(({ checkpoint }) => checkpoint ?? []),
    );
    const aliases = (await tables.get('profiles', profileId))?.aliases ?? [];
    tables.delete('profiles', profileId);
    noteDeleted(tables, [profileId, ...aliases]);
  });

  for (const { key } of [...own, ...shared]) writeLocal(key, null);
}
