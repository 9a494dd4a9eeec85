import type { PracticeOptions } from '../../../machines/practice/state.ts';
import type { Brief } from '../../class/game-task.ts';
import { freshSeed } from '../../lib/seed.ts';
import type { GameTile } from '../../match/tile.ts';
import { readAttempts } from '../../progress/attempts.ts';
import { read } from '../../storage/database.ts';
import { planFacts } from './plan-facts.ts';
import { recallAt } from './recall.ts';

/** An ordinary round on just these tables. `planRound` would widen them to all that a grown-up has set. */
export async function planTask({ child, tables }: Brief, tiles: GameTile[]): Promise<PracticeOptions> {
  const now = Date.now();
  const attempts = await read((stored) => readAttempts(stored, child.id, 'facts', tiles, now));
  return planFacts(tables, { attempts, metInGames: new Set(), recall: recallAt(now) }, freshSeed());
}
