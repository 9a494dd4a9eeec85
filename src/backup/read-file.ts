import * as v from 'valibot';
import { isRecord } from '../lib/records.ts';
import { parseSettings } from '../storage/settings.ts';
import { APP, BACKUP_VERSION, MAX_BACKUP_MB, SECTIONS, type Backup, type Contents } from './contents.ts';
import { inSlices, paceOf, stage, type OnProgress, type Pace } from './pace.ts';
import { parseInPieces } from './parse-in-pieces.ts';
import { faultIn, timeSchema } from './rows.ts';
import { refusals } from './text.ts';

/** Why a file cannot be restored, in words for the person who chose it. */
export class Refusal extends Error {}

const PIECE_BYTES = 2 ** 20;
const OPTIONAL_SECTIONS = ['scores', 'setAside'];

/** JSON starts with an ASCII character, so two bytes tell, with or without a byte order mark. */
function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff || second === 0) return 'utf-16le';
  return first === 0xfe || first === 0 ? 'utf-16be' : 'utf-8';
}

function opensLikeBackup(json: string): boolean {
  const opening = json.slice(0, PIECE_BYTES);
  return opening.includes(`"app": "${APP}"`) || /^\s*\{[^]*"profiles"/.test(opening);
}

async function textOf(file: Blob, pace: Pace): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = encodingOf(bytes);
  const decoder = new TextDecoder(encoding, { fatal: true });
  let json = '';
  for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
    try {
      json += decoder.decode(bytes.subarray(start, start + PIECE_BYTES), { stream: true });
    } catch {
      const opening = new TextDecoder(encoding).decode(bytes.subarray(0, PIECE_BYTES));
      throw new Refusal(opensLikeBackup(opening) ? refusals.encoding : refusals.foreign);
    }
    await pace(start / bytes.length);
  }
  return json;
}

function checkKind(data: unknown): asserts data is Record<string, unknown> {
  if (!isRecord(data)) throw new Refusal(refusals.foreign);
  if (data.app !== APP && !('profiles' in data && data.app === undefined)) {
    if ('scores' in data) throw new Refusal(refusals.scoresFile);
    throw new Refusal('questions' in data ? refusals.deckFile : refusals.foreign);
  }
  if (typeof data.version === 'number' && data.version > BACKUP_VERSION) throw new Refusal(refusals.newer);
  if (data.version !== BACKUP_VERSION) throw new Refusal(refusals.missing('version'));
}

async function checkContents(data: Record<string, unknown>, pace: Pace): Promise<Contents> {
  const contents: Record<string, unknown[]> = {};
  for (const section of SECTIONS) {
    const rows = data[section] ?? (OPTIONAL_SECTIONS.includes(section) ? [] : undefined);
    if (!Array.isArray(rows)) throw new Refusal(refusals.missing(section));
    await inSlices(rows, section === 'results' ? pace : stage(pace, 0, 0), (slice, start) =>
      slice.forEach((row, index) => {
        const field = faultIn(section, row);
        if (field !== undefined) throw new Refusal(refusals.badRow(section, start + index + 1, field));
      }),
    );
    contents[section] = rows;
  }
  return contents as unknown as Contents;
}

/** Reads and checks a whole backup, whatever the file is called. It rejects with a `Refusal` if any part is bad. */
export async function readBackupFile(file: Blob, onProgress: OnProgress = () => {}): Promise<Backup> {
  if (file.size > MAX_BACKUP_MB * 1e6) throw new Refusal(refusals.tooLarge(MAX_BACKUP_MB));
  const pace = paceOf(onProgress);
  const json = await textOf(file, stage(pace, 0, 0.1));
  if (json.trim() === '') throw new Refusal(refusals.empty);
  const data = await parseInPieces(json, stage(pace, 0.1, 0.4)).catch(() => {
    throw new Refusal(opensLikeBackup(json) ? refusals.cut : refusals.foreign);
  });
  checkKind(data);
  const madeAt = typeof data.madeAt === 'string' ? Date.parse(data.madeAt) : null;
  return {
    ...(await checkContents(data, stage(pace, 0.4, 1))),
    madeAt: v.is(timeSchema, madeAt) ? madeAt : null,
    settings: parseSettings(data.settings),
  };
}
