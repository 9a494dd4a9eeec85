import { writeOrFail } from '../storage/database.ts';
import { forgetDeleted } from '../storage/deletions.ts';
import { askToKeepStorage } from '../storage/persistence.ts';
import { refreshProfiles } from '../storage/profiles.ts';
import type { GameRules } from '../storage/schema.ts';
import { storeSettings } from '../storage/settings.ts';
import { changesBetween, type Changes } from './changes.ts';
import { bearsOnResults, type Backup } from './contents.ts';
import { readDevice, recoverAllUnsavedMoves } from './device.ts';
import { idsOf } from './merge/children.ts';
import { merge, type Decisions } from './merge/merge.ts';
import { reportingPause, portion, type OnProgress } from '../storage/slices.ts';
import { storeResults } from './store-results.ts';
import { storeContents } from './store.ts';

/** Merges a backup into this device in one transaction. If it rejects, nothing has changed. */
export async function restore(
  backup: Backup,
  decisions: Decisions,
  games: GameRules[],
  onProgress: OnProgress = () => {},
): Promise<Changes> {
  await recoverAllUnsavedMoves();
  const { settings, changes } = await writeOrFail(async (tables) => {
    // A transaction ends if it waits for anything else. The read also waits for the writes ahead of it.
    const pause = reportingPause(onProgress, () => tables.get('device', ''));
    const before = await readDevice(tables, (done) => onProgress(0.1 * done), bearsOnResults(backup));
    const after = await merge(before, backup, decisions, portion(pause, 0.1, 0.15));
    await storeContents(tables, before, after);
    if (bearsOnResults(backup)) await storeResults(tables, before, after, games, portion(pause, 0.15, 1));
    forgetDeleted(
      tables,
      [...after.profiles.flatMap(idsOf), ...after.decks.map(({ id }) => id)].filter(before.wasDeleted),
    );
    return { settings: after.settings, changes: changesBetween(before, after) };
  });
  // It is stored now, so nothing that follows may report it as failed.
  await refreshProfiles().catch(() => {});
  storeSettings(settings);
  void askToKeepStorage();
  return changes;
}
