import type { GameId } from '../../machines/shared/game.ts';
import { write } from './database.ts';
import { playerKey, type Save } from './schema.ts';
import type { Tables } from './tables.ts';
import type { Unfinished } from './unfinished.ts';

// A restore, a challenge or a task may leave a player with several unfinished matches of one game. One is in `saves`, and the others wait
// in `setAside`.

export const waitingPrefix = (profileId: string, game: GameId): string =>
  `${playerKey(profileId, game)}/waiting-`;

/** Two copies of a match that went two ways differ in their last sitting. */
export function waitingKey({ profileId, game, matchId, trail }: Save): string {
  return waitingPrefix(profileId, game) + [matchId, trail?.at(-1)?.[0]].filter(Boolean).join('-');
}

/** Moves whatever a player has in `saves` among their waiting ones. */
async function makeWait(tables: Tables, profileId: string, game: GameId): Promise<void> {
  const save = await tables.get('saves', playerKey(profileId, game));
  if (save === undefined) return;
  let key = waitingKey({ ...save, profileId, game });
  // Two copies from before trails were kept have the same key.
  while ((await tables.get('setAside', key)) !== undefined) key += '-2';
  tables.put('setAside', key, save);
  tables.delete('saves', playerKey(profileId, game));
}

/**
 * Makes this the match that the player's game opens with, in one transaction; what stood before it waits instead.
 * Resolves to false, having written nothing, if another tab has taken or ended it since it was listed.
 */
export function bringForward(profileId: string, chosen: Unfinished): Promise<boolean> {
  const { store, key, owner, game } = chosen;
  const now = Date.now();
  return write(async (tables) => {
    const save = (await tables.get(store, key)) as Save | undefined;
    if (save === undefined || save?.matchId !== chosen.save.matchId) return false;
    tables.delete(store, key);
    // A shared match stays under its owner, and the player's own would come before it.
    for (const id of new Set([owner, profileId])) await makeWait(tables, id, game);
    tables.put('saves', playerKey(owner, game), { ...save, savedAt: now });
    return true;
  });
}

/** Stores a new match as the one that its player's game opens with. What stood before it waits. */
export function putInFront(save: Save): Promise<void> {
  return write(async (tables) => {
    await makeWait(tables, save.profileId, save.game);
    tables.put('saves', playerKey(save.profileId, save.game), save);
  });
}
