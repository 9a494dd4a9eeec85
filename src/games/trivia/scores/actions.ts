import { sentences } from '../../../i18n/format.ts';
import { isolated } from '../../../i18n/isolate.ts';
import { read, write, writeOrFail } from '../../../storage/database.ts';
import { listRows } from '../../../storage/tables.ts';
import { describeHandOver, handOver } from '../../../ui/files/hand-over.ts';
import { toast } from '../../../ui/Toast.tsx';
import { BLANK, readScoresFile, withScores } from './format.ts';
import { LINK_KEY, linkTrouble, type LinkedFile } from './link.ts';
import { mergeScores } from './merge.ts';
import { describeFault, describeLeftOut, describeLoaded } from './reports.ts';
import { readLinked, syncFile } from './sync.ts';
import { t } from './text.ts';

// What the scores buttons do. Each resolves to whatever went wrong, in words for the player.
type Problem = Promise<string | undefined>;

declare function showOpenFilePicker(): Promise<[LinkedFile]>;

const FILE_NAME = 'trivia-scores.json';
const ACCESS = { mode: 'readwrite' } as const;

export async function saveScores(): Promise<undefined> {
  const scores = await read((tables) => listRows(tables, 'scores'));
  const handed = await handOver(
    new File([withScores(BLANK, scores)], FILE_NAME, { type: 'application/json' }),
  );
  if (handed) toast(sentences(describeHandOver(handed), t('holds', { count: scores.length })));
}

export async function loadScores(chosen: File): Problem {
  const file = await readScoresFile(chosen);
  if (typeof file === 'string') return describeFault(file);
  const { rows, leftOut } = file;
  const added = await writeOrFail((tables) => mergeScores(tables, rows)).catch(() => undefined);
  if (added === undefined) return t('notStored');
  if (rows.length > 0 || leftOut.length === 0) toast(describeLoaded(added, rows.length));
  return describeLeftOut(file);
}

/** It asks for a file to open: the picker for saving empties a file as soon as it is chosen. */
export async function link(): Problem {
  let handle: LinkedFile;
  try {
    [handle] = await showOpenFilePicker();
  } catch (error) {
    return (error as Error).name === 'AbortError' ? undefined : t('notLinked');
  }
  const file = await readLinked(handle);
  if (typeof file === 'string') return describeFault(file);
  try {
    await writeOrFail(async (tables) => tables.put('device', LINK_KEY, handle));
  } catch {
    return t('notLinked');
  }
  return allowLink(handle);
}

export async function unlink(): Promise<undefined> {
  await write(async (tables) => tables.delete('device', LINK_KEY));
  linkTrouble.set(null);
}

/** A browser asks for permission only in answer to a tap. */
export async function allowLink(handle: LinkedFile): Promise<undefined> {
  await handle.requestPermission(ACCESS).catch(() => 'denied');
  await syncLink(handle);
}

export async function syncLink(handle: LinkedFile): Promise<void> {
  const file = isolated(handle.name);
  if ((await handle.queryPermission(ACCESS).catch(() => 'denied')) !== 'granted') {
    return linkTrouble.set({ message: t('needsPermission', { file }), needsPermission: true });
  }
  // One at a time, across tabs too, or one could write over what another has just added.
  const fault = await navigator.locks.request(LINK_KEY, () => syncFile(handle));
  linkTrouble.set(fault ? { message: sentences(t('notSynced', { file }), describeFault(fault)) } : null);
}
