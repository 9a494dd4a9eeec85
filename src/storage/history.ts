import { descending, type Span, type Tables } from './tables.ts';

// Each player has a list of results for each game, and one for all games, newest first. A result's key in a list is
// `player/game/time↓/id`. A write costs much the same whatever it holds, so one row holds a whole day of a list.

const DAY_MS = 86_400_000;

type HistoryEntry = [key: string, resultId: string];

/** A day's row is keyed by the moment before the day began, so it comes after the key of every result in it. */
export function dayKey(prefix: string, endedAt: number): string {
  return prefix + descending(endedAt - (endedAt % DAY_MS) - 1);
}

/** The `time↓/id` of each result in a day's row, which may be damaged. */
export function linesIn(row: unknown): string[] {
  return Array.isArray(row) ? row.filter((line) => typeof line === 'string') : [];
}

export function entriesIn([key, row]: [string, unknown]): HistoryEntry[] {
  // Version 6 had a row for each result, and is read as it stands if its upgrade fails.
  if (typeof row === 'string') return [[key, row]];
  return linesIn(row).map((line) => [key.replace(/\d+$/, '') + line, line.replace(/.*\//, '')]);
}

/** Part of one list, as if each result had a row of its own. */
export async function listHistory(
  tables: Tables,
  { prefix, after, limit }: Span & { limit: number },
): Promise<HistoryEntry[]> {
  let entries: HistoryEntry[] = [];
  // A day may hold one result or hundreds, so it starts with a few days and reads more each time.
  for (let days = 4, from = after; entries.length < limit; days *= 4) {
    days = Math.min(days, limit - entries.length);
    const rows = await tables.list('history', { prefix, after: from, limit: days });
    entries = entries.concat(rows.flatMap(entriesIn).filter(([key]) => key > (after ?? '')));
    from = rows[days - 1]?.[0];
    if (!from) break;
  }
  return entries.slice(0, limit);
}
