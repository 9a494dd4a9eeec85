import { madeId, putScore } from '../../../storage/scores.ts';
import { listRows, type Tables } from '../../../storage/tables.ts';
import type { ScoreRow } from './format.ts';
import { underPresentName } from './names.ts';

/** A match's id, which no other round can have. People number their rows, and two files may each have a 1. */
const RANDOM_ID = /^[\da-z]{21}(-[\da-z]+)?$/;

/** Of two rows with one id. A round is the same after its score is edited or, if this app recorded it, a rename. */
function isSameRound(a: ScoreRow, b: ScoreRow): boolean {
  return a.playedAt === b.playedAt && (a.name === b.name || RANDOM_ID.test(a.id));
}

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
    if (holder && isSameRound(holder, row)) return [];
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
