import type { GameId, MatchState } from '../../machines/shared/game.ts';
import { setOwn } from '../lib/records.ts';
import { read, write } from './database.ts';
import { readLocal, writeLocal } from './local.ts';
import { playerKey, type Save, type Totals } from './schema.ts';
import type { Tables } from './tables.ts';
import { readTotals } from './totals.ts';

/** A match that is already recorded, kept so that its ending outlasts a reload until the player leaves it. */
export interface KeptEnding extends Save {
  /** The player's bests from before it. */
  before: Pick<Totals, 'variants'>;
  /** By the id of each player in it, to tell which toys are new. An older version's ending has none. */
  totalsBefore?: Record<string, Totals>;
}

export const ENDING_PREFIX = 'ending/';

const endingKey = (profileId: string, game: GameId): string => ENDING_PREFIX + playerKey(profileId, game);

/** In localStorage, which is written at once, for as long as a closing page could cut the deletion short. */
const leftKey = (profileId: string, game: GameId): string => `left-${endingKey(profileId, game)}`;

/** Call it before the result is added to the totals. */
export async function keepEnding(tables: Tables, profileId: string, save: Save): Promise<void> {
  const { variants } = await readTotals(tables, profileId, save.game);
  const totalsBefore = {};
  for (const { profileId: id } of (save.state as MatchState).seats) {
    if (id) setOwn(totalsBefore, id, await readTotals(tables, id, save.game));
  }
  const ending: KeptEnding = { ...save, profileId, before: { variants }, totalsBefore };
  tables.put('device', endingKey(profileId, save.game), ending);
}

/** `writer` tells this ending from one that another tab has kept since. */
export async function forgetEnding(profileId: string, game: GameId, writer: string): Promise<void> {
  const key = endingKey(profileId, game);
  writeLocal(leftKey(profileId, game), writer);
  await write(async (tables) => {
    if (Object(await tables.get('device', key)).writer === writer) tables.delete('device', key);
  });
  writeLocal(leftKey(profileId, game), null);
}

export async function readEnding(profileId: string, game: GameId): Promise<KeptEnding | undefined> {
  const left = readLocal(leftKey(profileId, game));
  if (typeof left === 'string') await forgetEnding(profileId, game, left);
  return read((tables) => readKeptEnding(tables, profileId, game));
}

export function readKeptEnding(
  tables: Tables,
  profileId: string,
  game: GameId,
): Promise<KeptEnding | undefined> {
  return tables.get('device', endingKey(profileId, game)) as Promise<KeptEnding | undefined>;
}
