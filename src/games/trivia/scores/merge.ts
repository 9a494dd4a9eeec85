import { madeId, roundOf } from '../../../storage/loaded-scores.ts';
import { putScore } from '../../../storage/scores.ts';
import { listRows, type Tables } from '../../../storage/tables.ts';
import type { ScoreRow } from './format.ts';
import { underPresentName } from './names.ts';

/**
 * Those of `incoming` that `known` lacks, each with an id that is free.
 *
 * A row with no id, or with one that belongs to another round, is told by its facts instead.
 */
export function missingFrom<Row extends ScoreRow>(known: ScoreRow[], incoming: Row[]): Row[] {
  const byId = new Map(known.map((row) => [row.id || madeId(row), row]));
  const facts = new Set(known.map(madeId));
  return incoming.flatMap((row) => {
    const holder = byId.get(row.id);
    if (holder && roundOf(holder) === roundOf(row)) return [];
    const made = madeId(row);
    const id = row.id && !holder ? row.id : made;
    if (byId.has(made) || (id === made && facts.has(made))) return [];
    const added = { ...row, id };
    byId.set(id, added);
    facts.add(made);
    return [added];
  });
}

/** Adds what the score table lacks, and says how many that was. */
export async function mergeScores(tables: Tables, rows: ScoreRow[]): Promise<number> {
  const stored = await listRows(tables, 'scores');
  // A file may name a player as they were called then, or as they are now.
  const missing = missingFrom([...stored, ...stored.map(underPresentName)], rows);
  for (const row of missing) putScore(tables, { ...row, profileId: null });
  return missing.length;
}
