import type { GameId } from '../../machines/shared/game.ts';
import type { Seat } from '../../machines/shared/seats.ts';
import { commitOrWait, inTurn, write } from './database.ts';
import { keepEnding } from './kept-ending.ts';
import { readLocal, writeLocal } from './local.ts';
import { addResult } from './results.ts';
import { newId, playerKey, type GameRules, type Result, type Save } from './schema.ts';
import { withoutStockNames } from './stock-names.ts';
import { listRows, type Tables } from './tables.ts';
import { asSecondResult, matchIdOf, storyOf } from './twin-results.ts';
import { waitingPrefix } from './waiting-saves.ts';

/** A save, and the stored one that its sitting began from (null for a new match). */
export interface Checkpoint {
  save: Save;
  base: Pick<Save, 'writer' | 'revision'> | null;
}

const keyOf = (save: Save): string => playerKey(save.profileId, save.game);

async function isWaiting(tables: Tables, { profileId, game, matchId }: Save): Promise<boolean> {
  const waiting = await listRows(tables, 'setAside', { prefix: waitingPrefix(profileId, game) });
  return waiting.some((row) => Object(row).matchId === matchId);
}

/** False once another tab has moved, finished, replaced or put by the match, or its player is gone. */
export async function isInStep(tables: Tables, { save, base }: Checkpoint): Promise<boolean> {
  const [stored, result, profile] = await Promise.all([
    tables.get('saves', keyOf(save)),
    tables.get('results', save.matchId),
    tables.get('profiles', save.profileId),
  ]);
  if (!profile) return false;
  // A save may stand beside a result of its match, if that came from another device and went another way.
  if (!stored) return !result && !(await isWaiting(tables, save));
  if (stored.matchId !== save.matchId) return false;
  return stored.writer === save.writer
    ? stored.revision <= save.revision
    : stored.writer === base?.writer && stored.revision === base.revision;
}

/** Call it in turn. */
function writeInStep(checkpoint: Checkpoint, work: (tables: Tables) => Promise<void>): Promise<boolean> {
  // Only a sitting's own later write makes an earlier one needless: two saves may share a match's id.
  const sitting = `${checkpoint.save.matchId}/${checkpoint.save.writer}`;
  return commitOrWait(async (tables) => {
    const mayWrite = await isInStep(tables, checkpoint);
    if (mayWrite) await work(tables);
    return mayWrite;
  }, sitting);
}

/**
 * Resolves to false, having written nothing, if this tab has fallen behind. It is skipped if it `isOvertaken` by a
 * later move before its turn comes, so that quick play on a slow disk builds no queue.
 */
export function saveCheckpoint(checkpoint: Checkpoint, isOvertaken?: () => boolean): Promise<boolean> {
  const { save } = checkpoint;
  return inTurn(
    async () =>
      isOvertaken?.() || writeInStep(checkpoint, async (tables) => tables.put('saves', keyOf(save), save)),
  );
}

/** A deleted player's seat in someone else's game: nothing of theirs is left in it. */
export function asGuest<S extends Seat>(seat: S): S {
  return { ...seat, profileId: null, name: '', avatar: 'guest' };
}

/**
 * Removes the save and adds the result, if there is one, in one transaction. The ending is kept for `watcherId`, the
 * player who has it on screen.
 */
export function closeMatch(
  checkpoint: Checkpoint,
  result: Result | null,
  rules: GameRules,
  watcherId?: string,
): Promise<boolean> {
  const close = async (tables: Tables): Promise<void> => {
    tables.delete('saves', keyOf(checkpoint.save));
    if (!result) return;
    if (watcherId) await keepEnding(tables, watcherId, checkpoint.save);
    const seats = await Promise.all(
      result.seats.map(async (seat) =>
        seat.profileId === null || (await tables.get('profiles', seat.profileId)) ? seat : asGuest(seat),
      ),
    );
    const others = await listRows(tables, 'results', { prefix: result.id });
    if (others.some((other) => matchIdOf(other) === result.id && storyOf(other) === storyOf(result))) return;
    const isSecond = others.some(({ id }) => id === result.id);
    await addResult(tables, { ...(isSecond ? asSecondResult(result) : result), seats }, [rules]);
  };
  return inTurn(() => writeInStep(checkpoint, close));
}

export function setSaveAside(profileId: string, game: GameId): Promise<void> {
  const key = playerKey(profileId, game);
  const asideKey = `${key}/${newId()}`;
  return write(async (tables) => {
    const save = await tables.get('saves', key);
    if (save !== undefined) tables.put('setAside', asideKey, save);
    tables.delete('saves', key);
  });
}

// A page that closes takes its unfinished transactions with it. The move that was on its way is left in
// localStorage, which is written at once, and saved when the game next opens.

export const UNSAVED_MOVE_PREFIX = 'in-flight/';

const unsavedMoveKey = (profileId: string, game: GameId): string =>
  UNSAVED_MOVE_PREFIX + playerKey(profileId, game);

export function keepUnsavedMove(checkpoint: Checkpoint): void {
  writeLocal(unsavedMoveKey(checkpoint.save.profileId, checkpoint.save.game), checkpoint);
}

/** An older version of the app may have left it, and no migration reaches localStorage. */
export function readUnsavedMove(key: string): Checkpoint | undefined {
  const checkpoint = readLocal(key) as Checkpoint | null;
  if (typeof checkpoint?.save?.matchId !== 'string') return undefined;
  return { ...checkpoint, save: withoutStockNames(checkpoint.save) };
}

export async function recoverUnsavedMove(profileId: string, game: GameId): Promise<void> {
  const key = unsavedMoveKey(profileId, game);
  const checkpoint = readUnsavedMove(key);
  if (!checkpoint) return;
  await saveCheckpoint(checkpoint);
  writeLocal(key, null);
}
