import type { GameTile } from '../../match/tile.ts';
import { aToZ } from '../../profiles/a-to-z.ts';
import { mergeAttempts, type Attempts } from '../../progress/attempts.ts';
import { playsDecks, teachesFacts } from '../../progress/kinds.ts';
import { readTotalsAsOf } from '../../progress/wrong-clock.ts';
import type { Profile, Totals } from '../../storage/schema.ts';
import { listRows, type Tables } from '../../storage/tables.ts';

export interface Pupil {
  child: Profile;
  /** In the games that teach facts or questions, hidden ones too. */
  totals: Totals[];
  attempts: Attempts;
}

/** Everyone on this device, from A to Z. It reads totals, and never the results behind them. */
export async function readPupils(tables: Tables, tiles: GameTile[], now: number): Promise<Pupil[]> {
  const teachers = tiles.filter((tile) => teachesFacts(tile) || playsDecks(tile));
  return Promise.all(
    aToZ(await listRows(tables, 'profiles')).map(async (child) => {
      const totals = await Promise.all(teachers.map(({ id }) => readTotalsAsOf(tables, child.id, id, now)));
      return { child, totals, attempts: mergeAttempts(totals, now) };
    }),
  );
}
