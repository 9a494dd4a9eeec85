import { at } from '../../machines/shared/list.ts';
import { groupBy } from '../lib/group-by.ts';
import { linesIn } from '../storage/history.ts';
import { dayKeys, historyLine, profileIdsIn } from '../storage/results.ts';
import {
  playerKey,
  type GameRules,
  type Result,
  type Score,
  type StoreName,
  type Totals,
} from '../storage/schema.ts';
import { rankingKey, scoresOf } from '../storage/scores.ts';
import { flatMapInSlices, inSlices, pagesOf, portion, silent, type Pause } from '../storage/slices.ts';
import type { Entry, Tables } from '../storage/tables.ts';
import { buildTotals } from '../storage/totals.ts';
import type { Contents, LoadedScore } from './contents.ts';
import { difference, replaceAll } from './store.ts';

/** In key order: scattered keys make the disk slower the more of them there are. */
function putAll<S extends StoreName>(
  tables: Tables,
  store: S,
  rows: Entry<S>[],
  pause: Pause,
): Promise<void> {
  rows.sort((a, b) => (a[0] < b[0] ? -1 : 1));
  return inSlices(rows, pause, (slice) => slice.forEach(([key, row]) => tables.put(store, key, row)));
}

const underIds = <T extends { id: string }>(rows: T[]): [string, T][] => rows.map((row) => [row.id, row]);

async function storeScores(tables: Tables, gone: Score[], added: Score[], pause: Pause): Promise<void> {
  await inSlices(gone, silent(pause), (slice) => {
    for (const score of slice) {
      tables.delete('scores', score.id);
      tables.delete('ranking', rankingKey(score));
    }
  });
  const ranking = await flatMapInSlices(added, silent(pause), (score): Entry<'ranking'>[] => [
    [rankingKey(score), score.id],
  ]);
  await putAll(tables, 'scores', underIds(added), portion(pause, 0, 0.5));
  await putAll(tables, 'ranking', ranking, portion(pause, 0.5, 1));
}

/** Lines of history, by the key of their day. */
type Days = Map<string, string[]>;

async function linesByDay(results: Result[], pause: Pause): Promise<Days> {
  const days: Days = new Map();
  await inSlices(results, pause, (slice) => {
    for (const result of slice) {
      const line = historyLine(result);
      for (const key of profileIdsIn(result).flatMap((id) => dayKeys(id, result))) {
        if (!days.has(key)) days.set(key, []);
        days.get(key)?.push(line);
      }
    }
  });
  return days;
}

async function storeHistory(tables: Tables, oldLines: Days, newLines: Days, pause: Pause): Promise<void> {
  const stored: Days = new Map();
  for await (const page of pagesOf(tables, 'history')) for (const [key, row] of page) stored.set(key, row);
  const keys = [...new Set([...oldLines.keys(), ...newLines.keys()])].sort();
  await inSlices(keys, pause, (slice) => {
    for (const key of slice) {
      const lines = new Set(linesIn(stored.get(key)));
      oldLines.get(key)?.forEach((line) => lines.delete(line));
      newLines.get(key)?.forEach((line) => lines.add(line));
      if (lines.size > 0) tables.put('history', key, [...lines].sort());
      else tables.delete('history', key);
    }
  });
}

async function rebuildTotals(
  results: Result[],
  games: GameRules[],
  pause: Pause,
): Promise<Entry<'totals'>[]> {
  const played = results.flatMap((result) =>
    profileIdsIn(result).map((profileId) => ({ profileId, result })),
  );
  const entries: Entry<'totals'>[] = [];
  let done = 0;
  for (const [key, group] of groupBy(played, ({ profileId, result }) => playerKey(profileId, result.game))) {
    let totals: Totals | undefined;
    const groupPause = portion(pause, done / played.length, (done += group.length) / played.length);
    await inSlices(group, groupPause, (slice) => {
      const batch = slice.map(({ result }) => result);
      totals = buildTotals(at(slice, 0).profileId, batch, games, totals);
    });
    if (totals) entries.push([key, totals]);
  }
  return entries;
}

/** Writes the results and loaded scores that differ, and brings history, the score table and totals into line. */
export async function storeResults(
  tables: Tables,
  before: Contents,
  after: Contents,
  games: GameRules[],
  pause: Pause,
): Promise<void> {
  const { gone, added } = difference(before.results, after.results);
  const loaded = difference(before.scores, after.scores);
  const scoresIn = async (scores: LoadedScore[], results: Result[]): Promise<Score[]> => [
    ...scores.map((score) => ({ ...score, profileId: null })),
    ...(await flatMapInSlices(results, silent(pause), (result) => scoresOf(result, games))),
  ];

  await inSlices(gone, silent(pause), (slice) => slice.forEach(({ id }) => tables.delete('results', id)));
  // The disk is the slow part, so the rest is worked out while it writes. They take turns, a slice each.
  const [, oldLines, newLines, oldScores, newScores, totals] = await Promise.all([
    putAll(tables, 'results', underIds(added), silent(pause)),
    linesByDay(gone, silent(pause)),
    linesByDay(added, silent(pause)),
    scoresIn(loaded.gone, gone),
    scoresIn(loaded.added, added),
    rebuildTotals(after.results, games, portion(pause, 0, 0.7)),
  ]);
  await storeHistory(tables, oldLines, newLines, portion(pause, 0.7, 0.75));
  await storeScores(tables, oldScores, newScores, portion(pause, 0.75, 1));
  await replaceAll(tables, 'totals', totals);
}
