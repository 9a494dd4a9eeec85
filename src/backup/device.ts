import { sum } from '../../machines/shared/list.ts';
import { cutOffBelow } from '../lib/nesting.ts';
import { read } from '../storage/database.ts';
import { readDeleted } from '../storage/deletions.ts';
import { readImages } from '../storage/images.ts';
import { recoverUnsavedMove } from '../storage/saves.ts';
import type { Save } from '../storage/schema.ts';
import { resultIdOfScore } from '../storage/scores.ts';
import { settings } from '../storage/settings.ts';
import { pagesOf, type OnProgress } from '../storage/slices.ts';
import { listRows, withDamage, type Tables } from '../storage/tables.ts';
import { matchesIn } from '../storage/totals.ts';
import { waitingPrefix } from '../storage/waiting-saves.ts';
import { emptyContents, imagesWantedBy, MAX_NESTING, type Device, type Section } from './contents.ts';
import { faultIn } from './rows.ts';

const isSave = (row: unknown): row is Save => faultIn('saves', row) === undefined;

/** For every player and game: saves any move that a closing page left in localStorage. */
export async function recoverAllUnsavedMoves(): Promise<void> {
  const saves = await read((tables) => listRows(tables, 'saves'));
  for (const { profileId, game } of saves.filter(isSave)) await recoverUnsavedMove(profileId, game);
}

/** An estimate, since two players count the match that they shared. */
async function countResults(tables: Tables): Promise<number> {
  const totals = await listRows(tables, 'totals');
  return sum(totals.map(({ tally }) => matchesIn(tally)));
}

/** The first release stored rows of any depth. One level is left for the entry that sets a row aside. */
const withinLimit = (row: unknown): unknown => cutOffBelow(MAX_NESTING - 1, row);

/** Everything that a backup holds or a restore merges with, including what a failing disk has left in memory. */
export async function readDevice(
  checked: Tables,
  onProgress: OnProgress,
  withResults = true,
): Promise<Device> {
  const tables = withDamage(checked);
  const wasDeleted = await readDeleted(tables);
  const device: Device = { ...emptyContents(), settings: settings.get(), wasDeleted, damaged: [] };
  function take(section: Section, key: string, stored: unknown): void {
    const row = withinLimit(stored);
    if (faultIn(section, row) === undefined) (device[section] as unknown[]).push(row);
    else device.damaged.push({ key: `damaged/${section}/${key}`, value: row });
  }

  // A damaged profile goes as the app shows it, if it can, since the child's records hang on it.
  for (const [key, row] of await tables.list('profiles'))
    take('profiles', key, (await checked.get('profiles', key)) ?? row);
  for (const [key, row] of await tables.list('decks')) take('decks', key, row);
  for (const [key, row] of await tables.list('tasks')) take('tasks', key, row);
  for (const [key, row] of await tables.list('saves')) {
    const value = withinLimit(row);
    if (isSave(value)) device.saves.push(value);
    else device.setAside.push({ key: `${key}/damaged`, value });
  }
  for (const [key, row] of await tables.list('setAside')) {
    const value = withinLimit(row);
    if (isSave(value) && key.startsWith(waitingPrefix(value.profileId, value.game))) device.saves.push(value);
    else device.setAside.push({ key, value });
  }
  for (const [id, data] of await readImages(tables, imagesWantedBy(device))) take('images', id, { id, data });
  if (!withResults) return device;

  const expected = await countResults(checked);
  const played = new Set<string>();
  for await (const page of pagesOf(tables, 'results')) {
    for (const [key, row] of page) {
      take('results', key, row);
      played.add(key);
    }
    onProgress(played.size / Math.max(expected, played.size, 1));
  }
  for await (const page of pagesOf(tables, 'scores')) {
    for (const [key, row] of page) {
      const { profileId: _, ...score } = Object(row);
      if (!played.has(resultIdOfScore(key))) take('scores', key, score);
    }
  }
  return device;
}
