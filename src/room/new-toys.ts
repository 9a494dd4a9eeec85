import type { GameId } from '../../machines/shared/game.ts';
import { readKeptEnding } from '../storage/kept-ending.ts';
import type { Profile } from '../storage/schema.ts';
import type { Tables } from '../storage/tables.ts';
import { earnedBy, readTotalsByGame } from './collection.ts';
import type { GameToy } from './toy.ts';

export interface NewToy {
  toy: GameToy;
  owner: Profile;
  /** More than one player with a profile was in the match. */
  isSharedMatch: boolean;
}

/** The toys that the match on this player's screen has earned for those who were in it: the player's own first. */
export async function readNewToys(
  tables: Tables,
  profileId: string,
  game: GameId,
  toys: GameToy[],
): Promise<NewToy[]> {
  const seated = Object.entries((await readKeptEnding(tables, profileId, game))?.totalsBefore ?? {});
  const found: NewToy[] = [];
  for (const [id, totalsBefore] of seated) {
    const owner = await tables.get('profiles', id);
    if (!owner) continue;
    const now = await readTotalsByGame(tables, id, toys);
    const old = earnedBy(toys, new Map(now).set(game, totalsBefore));
    const fresh = earnedBy(toys, now).filter((toy) => !old.includes(toy));
    found.push(...fresh.map((toy) => ({ toy, owner, isSharedMatch: seated.length > 1 })));
  }
  return found.sort((a, b) => Number(b.owner.id === profileId) - Number(a.owner.id === profileId));
}

/** Those that have been presented since their owner was last at home, where they make an entrance. */
export const arrivals = new Set<NewToy>();
