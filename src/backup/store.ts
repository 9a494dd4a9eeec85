import { at } from '../../machines/shared/list.ts';
import { groupBy } from '../lib/group-by.ts';
import { historyKeys, profileIdsIn, putResult } from '../storage/results.ts';
import { playerKey, type GameRules, type Result, type StoreName, type Totals } from '../storage/schema.ts';
import { putScore, rankingKey, scoreOf } from '../storage/scores.ts';
import type { Entry, Tables } from '../storage/tables.ts';
import { buildTotals } from '../storage/totals.ts';
import { waitingKey } from '../storage/waiting-saves.ts';
import { bestOfEach } from './choose.ts';
import type { Contents, LoadedScore } from './contents.ts';
import { inSlices, portion, type Pause } from './slices.ts';

async function replaceAll<S extends StoreName>(tables: Tables, store: S, entries: Entry<S>[]): Promise<void> {
  for (const [key] of await tables.list(store)) tables.delete(store, key);
  for (const [key, row] of entries) tables.put(store, key, row);
}

function deleteScore(tables: Tables, score: LoadedScore): void {
  tables.delete('scores', score.id);
  tables.delete('ranking', rankingKey({ ...score, profileId: null }));
}

/** Takes away what points to a result, before another copy of it is stored. */
function unlist(tables: Tables, result: Result, games: GameRules[]): void {
  for (const profileId of profileIdsIn(result)) {
    for (const key of historyKeys(profileId, result)) tables.delete('history', key);
  }
  const score = scoreOf(result, games);
  if (score) deleteScore(tables, score);
}

async function storeSaves(tables: Tables, { saves, setAside }: Contents): Promise<void> {
  const latest = bestOfEach(
    saves,
    ({ profileId, game }) => playerKey(profileId, game),
    ({ savedAt }) => [savedAt],
  );
  const waiting = saves.filter((save) => !latest.includes(save));
  await replaceAll(
    tables,
    'saves',
    latest.map((save) => [playerKey(save.profileId, save.game), save]),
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
  const oldResults = new Map(before.map((result) => [result.id, result]));
  const changed = after.filter((result) => result !== oldResults.get(result.id));
  const puts: Parameters<Tables['put']>[] = [];
  const deferred: Tables = { ...tables, put: (...put) => void puts.push(put) };
  await inSlices(changed, portion(pause, 0, 0.05), (slice) => {
    for (const result of slice) {
      const old = oldResults.get(result.id);
      if (old) unlist(tables, old, games);
      putResult(deferred, result, games);
    }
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
  await replaceAll(
    tables,
    'profiles',
    after.profiles.map((profile) => [profile.id, profile]),
  );
  await storeSaves(tables, after);
  const oldDecks = new Set(before.decks);
  for (const deck of after.decks) if (!oldDecks.has(deck)) tables.put('decks', deck.id, deck);

  const [oldScores, newScores] = [new Set(before.scores), new Set(after.scores)];
  for (const score of oldScores) if (!newScores.has(score)) deleteScore(tables, score);
  await inSlices(after.scores, portion(pause, 0, 0), (slice) => {
    for (const score of slice) if (!oldScores.has(score)) putScore(tables, { ...score, profileId: null });
  });

  await storeResults(tables, before.results, after.results, games, portion(pause, 0, 0.9));
  await replaceAll(tables, 'totals', await rebuildTotals(after.results, games, portion(pause, 0.9, 1)));
}
