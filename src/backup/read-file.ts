import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import * as v from 'valibot';
import { isRecord } from '../lib/records.ts';
import { withoutStockNames } from '../storage/stock-names.ts';
import { checkContents, checkNesting } from './check-contents.ts';
import { APP, BACKUP_VERSION, MAX_BACKUP_MB, type Backup, type Contents, type Section } from './contents.ts';
import { BadFileError } from './file-problem.ts';
import { timeSchema } from './rows.ts';
import type { OnProgress } from '../storage/slices.ts';

/** How much of a file that will not parse is searched for signs of a backup. */
const OPENING_LENGTH = 2 ** 20;
const PARTS: Record<'required' | 'optional', Section[]> = {
  required: ['profiles', 'saves', 'decks', 'results'],
  optional: ['tasks', 'scores', 'setAside', 'images'],
};

function opensLikeBackup(json: string): boolean {
  return new RegExp(String.raw`"app"\s*:\s*"${APP}"|^\s*\{[^]*"profiles"`).test(
    json.slice(0, OPENING_LENGTH),
  );
}

function decode(bytes: Uint8Array): string {
  const encoding = getBOMEncoding(bytes) ?? 'utf-8';
  try {
    // As a stream, so that a file cut in the middle of a letter is reported as cut.
    return new TextDecoder(encoding, { fatal: true }).decode(bytes, { stream: true });
  } catch {
    const opening = new TextDecoder(encoding).decode(bytes.subarray(0, OPENING_LENGTH));
    throw new BadFileError({ kind: opensLikeBackup(opening) ? 'encoding' : 'foreign' });
  }
}

function parse(json: string): unknown {
  if (json.trim() === '') throw new BadFileError({ kind: 'empty' });
  try {
    return JSON.parse(json);
  } catch {
    throw new BadFileError({ kind: opensLikeBackup(json) ? 'cut' : 'foreign' });
  }
}

function checkKind(data: unknown): asserts data is Record<string, unknown> {
  if (!isRecord(data)) throw new BadFileError({ kind: 'foreign' });
  if (data.app === APP && 'parcel' in data) throw new BadFileError({ kind: 'parcelFile' });
  if (data.app !== APP && !('profiles' in data && data.app === undefined)) {
    if ('scores' in data) throw new BadFileError({ kind: 'scoresFile' });
    throw new BadFileError({ kind: 'questions' in data ? 'deckFile' : 'foreign' });
  }
  if (typeof data.version === 'number' && data.version > BACKUP_VERSION)
    throw new BadFileError({ kind: 'newer' });
  if (data.version !== BACKUP_VERSION) throw new BadFileError({ kind: 'missing', part: 'version' });
}

/** Does to an old backup's rows what the migrations did to the device's, so that copies of a row still match. */
function migrated(contents: Contents): Contents {
  return {
    ...contents,
    results: contents.results.map(withoutStockNames),
    saves: contents.saves.map(withoutStockNames),
    setAside: contents.setAside.map(({ key, value }) => ({ key, value: withoutStockNames(value) })),
  };
}

/**
 * Reads and checks a whole backup, whatever the file is called, and rejects with a `BadFileError` if any part is
 * bad. It takes no pauses: the app runs it in a worker.
 */
export async function readBackupFile(file: Blob, onProgress: OnProgress = () => {}): Promise<Backup> {
  if (file.size > MAX_BACKUP_MB * 1e6) throw new BadFileError({ kind: 'tooLarge' });
  const data = parse(decode(new Uint8Array(await file.arrayBuffer())));
  checkKind(data);
  checkNesting(data.settings);
  const madeAt = typeof data.madeAt === 'string' ? Date.parse(data.madeAt) : null;
  return {
    ...migrated(checkContents(data, PARTS, onProgress)),
    madeAt: v.is(timeSchema, madeAt) ? madeAt : null,
    settings: data.settings,
  };
}
