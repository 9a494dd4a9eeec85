// A parcel as readable JSON. It has no `version` or `profiles`, so that no release takes it for a backup.
import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import { isRecord } from '../lib/records.ts';
import { asParcel, checksumOf, checkVersion, FORMAT_VERSION } from './format.ts';
import { MAX_FILE_MB } from './limits.ts';
import { parcelInLink } from './link.ts';
import type { Parcel } from './parcel.ts';
import { ParcelError, type Problem } from './problem.ts';

const APP = 'pocket-playroom';
/** How much of a file is searched for signs of what it is, when it cannot be parsed. */
const OPENING_LENGTH = 1000;

function withSortedKeys(_key: string, value: unknown): unknown {
  return isRecord(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;
}

/** Of what the JSON means, so that it outlasts another encoding, layout or order of keys. */
function contentsChecksum({ kind, body }: Parcel): string {
  return checksumOf(new TextEncoder().encode(JSON.stringify({ kind, body }, withSortedKeys)));
}

export function fileText(parcel: Parcel): string {
  const { kind, body } = parcel;
  return `${JSON.stringify({ app: APP, parcel: FORMAT_VERSION, kind, checksum: contentsChecksum(parcel), body })}\n`;
}

/** Undefined past the limit. */
export function fileOf(parcel: Parcel, name: string): File | undefined {
  const file = new File([fileText(parcel)], `${name}.json`, { type: 'application/json' });
  return file.size > MAX_FILE_MB * 1e6 ? undefined : file;
}

function whatElseItIs(data: unknown): Problem {
  if (!isRecord(data)) return 'foreignFile';
  if ('profiles' in data) return 'backupFile';
  if ('scores' in data) return 'scoresFile';
  return 'questions' in data ? 'deckFile' : 'foreignFile';
}

function parcelInJson(data: unknown): Parcel {
  if (!isRecord(data) || data.app !== APP || !('parcel' in data)) throw new ParcelError(whatElseItIs(data));
  checkVersion(data.parcel, 'damagedFile');
  const parcel = asParcel(data, 'damagedFile');
  // A file that is written by hand or by another program may leave it out.
  if ('checksum' in data && data.checksum !== contentsChecksum(parcel)) throw new ParcelError('damagedFile');
  return parcel;
}

/** Judges JSON that cannot be read whole by how it opens. */
function kindByOpening(text: string): 'backup' | 'parcel' | undefined {
  const opening = text.slice(0, OPENING_LENGTH);
  if (!new RegExp(String.raw`"app"\s*:\s*"${APP}"`).test(opening)) return undefined;
  return /"version"\s*:/.test(opening) && !/"parcel"\s*:/.test(opening) ? 'backup' : 'parcel';
}

/** Whether the text stops with a string or a bracket still open. */
function endsEarly(json: string): boolean {
  const outsideStrings = json.replace(/\\./g, '').replace(/"[^"]*("|$)/g, '');
  return outsideStrings.split('{').length > outsideStrings.split('}').length;
}

function whyNotJson(text: string): Problem {
  if (text.trim() === '') return 'emptyFile';
  const kind = kindByOpening(text);
  if (kind === 'parcel') return endsEarly(text) ? 'cutFile' : 'damagedFile';
  return kind === 'backup' ? 'backupFile' : 'foreignFile';
}

/** The parcel in a file's text, which may be just a link. */
export function parcelInFileText(text: string): Parcel {
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    const linked = kindByOpening(text) ? undefined : parcelInLink(text);
    if (linked) return linked;
    throw new ParcelError(whyNotJson(text));
  }
  return parcelInJson(data);
}

async function textOf(file: Blob): Promise<string> {
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8').decode(bytes);
  } catch {
    throw new ParcelError('unreadableFile');
  }
}

/** Reads a file, whatever it is called. It rejects with a `ParcelError`. */
export async function readParcelFile(file: Blob): Promise<Parcel> {
  if (file.size <= MAX_FILE_MB * 1e6) return parcelInFileText(await textOf(file));
  const opening = await textOf(file.slice(0, OPENING_LENGTH));
  throw new ParcelError(kindByOpening(opening) === 'backup' ? 'backupFile' : 'tooLargeFile');
}
