import type { GameId } from '../../machines/shared/game.ts';
import type { Save } from './schema.ts';
import { hasSeat } from './seats.ts';
import type { Tables } from './tables.ts';

/** A saved match, and where it is stored. */
export interface Unfinished {
  store: 'saves' | 'setAside';
  key: string;
  /** The player that it is stored under. */
  owner: string;
  game: GameId;
  /** Not checked yet: it may be damaged, or from a newer version. */
  save: Save;
}

/** Every match that a player could go on with: their own and those they have a seat in, waiting ones too. */
export async function listUnfinished(tables: Tables, profileId: string): Promise<Unfinished[]> {
  const found: Unfinished[] = [];
  for (const store of ['saves', 'setAside'] as const) {
    for (const [key, row] of await tables.list(store)) {
      const [owner = '', game = '', note] = key.split('/');
      if (note !== undefined && !note.startsWith('waiting-')) continue;
      const save: Save = Object(row);
      if (owner === profileId || (hasSeat(save, profileId) && (await tables.get('profiles', owner))))
        found.push({ store, key, owner, game, save });
    }
  }
  return found;
}
