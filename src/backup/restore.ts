import { own } from '../lib/records.ts';
import { writeOrFail } from '../storage/database.ts';
import { askToKeepStorage } from '../storage/persistence.ts';
import { refreshProfiles } from '../storage/profiles.ts';
import type { GameRules, Profile } from '../storage/schema.ts';
import { storeSettings, parseSettings, settings, type Settings } from '../storage/settings.ts';
import { idsOf, type Link } from './children.ts';
import type { Backup } from './contents.ts';
import { recoverUnsavedMoves, readContents } from './device.ts';
import { merge } from './merge.ts';
import { reportingPause, portion, type OnProgress } from './slices.ts';
import { storeContents } from './store.ts';

/** What the device gained. */
export interface Gains {
  profiles: number;
  results: number;
  /** Saved games that wait behind a later one. */
  waiting: number;
}

/** A setting that was changed on this device stays; the backup gives the others. */
function mergeSettings(here: Settings, arriving: Settings, everyone: Profile[]): Settings {
  const defaults = parseSettings(null);
  const changed = Object.entries(here).filter(
    ([name, value]) => String(value) !== String(own(defaults, name)),
  );
  const merged: Settings = { ...arriving, ...Object.fromEntries(changed) };
  const player = everyone.find((profile) => idsOf(profile).includes(merged.playerId ?? '')) ?? everyone[0];
  return { ...merged, playerId: player?.id ?? null };
}

/** Merges a backup into this device in one transaction. If it rejects, nothing has changed. */
export async function restore(
  backup: Backup,
  links: Link[],
  games: GameRules[],
  onProgress: OnProgress = () => {},
): Promise<Gains> {
  const settingsBefore = settings.get();
  await recoverUnsavedMoves();
  const { before, after, waiting } = await writeOrFail(async (tables) => {
    // A transaction ends if it waits for anything else. The read also waits for the writes ahead of it.
    const pause = reportingPause(onProgress, () => tables.get('device', ''));
    const before = await readContents(tables, (done) => onProgress(0.1 * done));
    const after = await merge(before, backup, links, portion(pause, 0.1, 0.15));
    await storeContents(tables, before, after, games, portion(pause, 0.15, 1));
    return { before, after, waiting: after.saves.length - (await tables.list('saves')).length };
  });
  await refreshProfiles();
  storeSettings(mergeSettings(settingsBefore, parseSettings(backup.settings), after.profiles));
  void askToKeepStorage();
  return {
    profiles: Math.max(0, after.profiles.length - before.profiles.length),
    results: after.results.length - before.results.length,
    waiting,
  };
}
