import 'fake-indexeddb/auto';
import { expect } from 'vitest';
import { readBackupFile } from '../../src/backup/read-file.ts';
import { restore } from '../../src/backup/restore.ts';
import { writeBackupFile } from '../../src/backup/write-file.ts';
import { CARDS } from '../../src/shell/cards.ts';
import { read, writeOrFail } from '../../src/storage/database.ts';
import { addResult } from '../../src/storage/results.ts';
import { STORE_NAMES } from '../../src/storage/schema.ts';
import { putScore } from '../../src/storage/scores.ts';
import { parseSettings, settings } from '../../src/storage/settings.ts';
import { withDamage } from '../../src/storage/tables.ts';
import { backupOf } from './samples.ts';

export const fileOf = (parts) => new Blob([JSON.stringify(backupOf(parts))]);

export const restoreFile = async (file, links = [], wantedBack = []) =>
  restore(await readBackupFile(file), { links, wantedBack }, CARDS);

/** Every store, as an object of rows by key. */
export function dump() {
  return read(async (tables) => {
    const stores = {};
    for (const store of STORE_NAMES) stores[store] = Object.fromEntries(await tables.list(store));
    return stores;
  });
}

/** Empties the device, then fills it as playing would have. */
export async function becomeDevice({
  profiles = [],
  results = [],
  saves = [],
  decks = [],
  tasks = [],
  scores = [],
} = {}) {
  settings.set(parseSettings(null));
  await writeOrFail(async (tables) => {
    for (const store of STORE_NAMES)
      for (const [key] of await withDamage(tables).list(store)) tables.delete(store, key);
    for (const row of profiles) tables.put('profiles', row.id, row);
    for (const row of saves) tables.put('saves', `${row.profileId}/${row.game}`, row);
    for (const row of decks) tables.put('decks', row.id, row);
    for (const row of tasks) tables.put('tasks', row.id, row);
    for (const row of scores) putScore(tables, { ...row, profileId: null });
    for (const row of results) await addResult(tables, row, CARDS);
  });
}

export async function backupFrom(device) {
  await becomeDevice(device);
  return writeBackupFile();
}

/** Totals, history and ranking must be what playing the same results one by one leaves. Replaces the device. */
export async function expectCachesTrue(stores) {
  const loaded = Object.values(stores.scores).filter(({ id }) => !stores.results[id]);
  await becomeDevice({ results: Object.values(stores.results), scores: loaded });
  const { totals, history, scores, ranking } = await dump();
  expect([stores.totals, stores.history, stores.scores, stores.ranking]).toEqual([
    totals,
    history,
    scores,
    ranking,
  ]);
}

/** Restores each device's backup on the other, twice. All four outcomes must be one. */
export async function mergeBothWays(first, second, links = []) {
  const outcomes = [];
  for (const [here, there] of [
    [first, second],
    [second, first],
  ]) {
    const file = await backupFrom(there);
    await becomeDevice(here);
    await restoreFile(file, links);
    outcomes.push(await dump());
    await restoreFile(file);
    outcomes.push(await dump());
  }
  for (const outcome of outcomes) expect(outcome).toEqual(outcomes[0]);
  await expectCachesTrue(outcomes[0]);
  return outcomes[0];
}
