import { sum } from '../../machines/shared/list.ts';
import { OUTCOMES } from '../../machines/shared/summary.ts';
import { read } from '../storage/database.ts';
import { recoverUnsavedMove } from '../storage/saves.ts';
import type { Result, Save } from '../storage/schema.ts';
import { listRows, pagesOf, type Tables } from '../storage/tables.ts';
import { countOf } from '../storage/totals.ts';
import { waitingPrefix } from '../storage/waiting-saves.ts';
import type { Contents, SetAside } from './contents.ts';
import type { OnProgress } from './slices.ts';
import { faultIn } from './rows.ts';

const isSave = (row: unknown): row is Save => faultIn('saves', row) === undefined;

/** Saves any move that a closing page left in localStorage. */
export async function recoverUnsavedMoves(): Promise<void> {
  const saves = await read((tables) => listRows(tables, 'saves'));
  for (const { profileId, game } of saves.filter(isSave)) await recoverUnsavedMove(profileId, game);
}

async function readResults(tables: Tables, onProgress: OnProgress): Promise<Result[]> {
  // An estimate, since two players count the match that they shared.
  const totals = await listRows(tables, 'totals');
  const expected = sum(totals.flatMap(({ tally }) => OUTCOMES.map((outcome) => countOf(tally, outcome))));
  const results: Result[] = [];
  for await (const page of pagesOf(tables, 'results')) {
    results.push(...page.map(([, result]) => result));
    onProgress(results.length / Math.max(expected, results.length, 1));
  }
  return results;
}

export async function readContents(tables: Tables, onProgress: OnProgress): Promise<Contents> {
  const saves: Save[] = [];
  const setAside: SetAside[] = [];
  for (const [key, value] of await tables.list('saves')) {
    if (isSave(value)) saves.push(value);
    else setAside.push({ key: `${key}/damaged`, value });
  }
  for (const [key, value] of await tables.list('setAside')) {
    if (isSave(value) && key.startsWith(waitingPrefix(value.profileId, value.game))) saves.push(value);
    else setAside.push({ key, value });
  }

  const results = await readResults(tables, onProgress);
  const played = new Set(results.map(({ id }) => id));
  const scores: Contents['scores'] = [];
  for await (const page of pagesOf(tables, 'scores')) {
    for (const [, { profileId: _, ...score }] of page) if (!played.has(score.id)) scores.push(score);
  }
  const [profiles, decks] = [await listRows(tables, 'profiles'), await listRows(tables, 'decks')];
  return { profiles, saves, decks, scores, setAside, results };
}
