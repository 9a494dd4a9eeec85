import { at } from '../../machines/shared/list.ts';
import { groupBy } from '../lib/group-by.ts';
import { forgetAllEndings } from '../storage/kept-ending.ts';
import { historyKeys, profileIdsIn, putResult } from '../storage/results.ts';
import {
  playerKey,
  type GameRules,
  type Result,
  type Rows,
  type StoreName,
  type Totals,
} from '../storage/schema.ts';
import { putScore, rankingKey, scoresOf } from '../storage/scores.ts';
import { withDamage, type Entry, type Tables } from '../storage/tables.ts';
import { buildTotals } from '../storage/totals.ts';
import { waitingKey } from '../storage/waiting-saves.ts';
import type { Contents, LoadedScore } from './contents.ts';
import { savesInFront } from './merge/matches.ts';
import { inSlices, portion, type Pause } from './slices.ts';

async function replaceAll<S extends StoreName>(tables: Tables, store: S, entries: Entry<S>[]): Promise<void> {
  for (const [key] of await withDamage(tables).list(store)) tables.delete(store, key);
  for (const [key, row] of entries) tables.put(store, key, row);
}

/** A damaged row is in neither list, and stays unless a sound copy takes its place. */
function replaceRows<S extends 'profiles' | 'decks' | 'tasks'>(
  tables: Tables,
  store: S,
  before: Rows[S][],
  after: Rows[S][],
): void {
  for (const row of before) if (!after.includes(row)) tables.delete(store, row.id);
  for (const row of after) if (!before.includes(row)) tables.put(store, row.id, row);
}

function deleteScore(tables: Tables, score: LoadedScore): void {
  tables.delete('scores', score.id);
  tables.delete('ranking', rankingKey({ ...score, profileId: null }));
}

function deleteResult(tables: Tables, result: Result, games: GameRules[]): void {
  tables.delete('results', result.id);
  for (const profileId of profileIdsIn(result)) {
    for (const key of historyKeys(profileId, result)) tables.delete('history', key);
  }
  for (const score of scoresOf(result, games)) deleteScore(tables, score);
}

async function storeSaves(tables: Tables, { saves, setAside }: Contents): Promise<void> {
  const inFront = savesInFront(saves);
  const waiting = saves.filter((save) => !inFront.includes(save));
  await replaceAll(
    tables,
    'saves',
    inFront.map((save) => [playerKey(save.profileId, save.game), save]),
  );
  await replaceAll(tables, 'setAside', [
    ...setAside.map(({ key, value }): Entry<'setAside'> => [key, value]),
    ...waiting.map((save): Entry<'setAside'> => [waitingKey(save), save]),
  ]);
}

/** Rows go in store by store in key order: scattered keys make the disk slower the more of them there are. */
async function storeResults(
  tables: Tables,
  before: Result[],
  after: Result[],
  games: GameRules[],
  pause: Pause,
): Promise<void> {
  const [oldResults, newResults] = [new Set(before), new Set(after)];
  const outdated = before.filter((result) => !newResults.has(result));
  await inSlices(outdated, portion(pause, 0, 0), (slice) => {
    for (const result of slice) deleteResult(tables, result, games);
  });
  const puts: Parameters<Tables['put']>[] = [];
  const deferred: Tables = { ...tables, put: (...put) => void puts.push(put) };
  await inSlices(after, portion(pause, 0, 0.05), (slice) => {
    for (const result of slice) if (!oldResults.has(result)) putResult(deferred, result, games);
  });
  const ordered = [...groupBy(puts, ([store]) => store).values()].flatMap((group) =>
    group.sort(([, a], [, b]) => (a < b ? -1 : 1)),
  );
  await inSlices(ordered, portion(pause, 0.05, 1), (slice) => slice.forEach((put) => tables.put(...put)));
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

/** Makes a device that holds `before` hold `after`. Of the long stores, only rows that differ are written. */
export async function storeContents(
  tables: Tables,
  before: Contents,
  after: Contents,
  games: GameRules[],
  pause: Pause,
): Promise<void> {
  replaceRows(tables, 'profiles', before.profiles, after.profiles);
  replaceRows(tables, 'decks', before.decks, after.decks);
  replaceRows(tables, 'tasks', before.tasks, after.tasks);
  const oldImages = new Set(before.images);
  for (const image of after.images) if (!oldImages.has(image)) tables.put('images', image.id, image.data);
  await storeSaves(tables, after);
  // They have been left, and may name players by ids that are gone now.
  await forgetAllEndings(tables);

  const [oldScores, newScores] = [new Set(before.scores), new Set(after.scores)];
  for (const score of oldScores) if (!newScores.has(score)) deleteScore(tables, score);
  await inSlices(after.scores, portion(pause, 0, 0), (slice) => {
    for (const score of slice) if (!oldScores.has(score)) putScore(tables, { ...score, profileId: null });
  });

  await storeResults(tables, before.results, after.results, games, portion(pause, 0, 0.9));
  await replaceAll(tables, 'totals', await rebuildTotals(after.results, games, portion(pause, 0.9, 1)));
}
