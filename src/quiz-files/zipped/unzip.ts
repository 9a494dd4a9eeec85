import { concatBytes } from '@noble/hashes/utils.js';
import { Unzip, UnzipInflate, type UnzipFile } from 'fflate';
import { lastIndexWhere } from '../lists.ts';
import { t } from '../text.ts';
import { UnusableFileError } from '../unusable-file.ts';

const MAX_UNPACKED_MEGABYTES = 50;
/** Deflate packs about a thousand to one at best, so one step overshoots the cap by 16 MB at most. */
const STEP_BYTES = 16 * 1024;

/** A zip's parts by name, in any case. A part is unpacked and counted each time that it is asked for. */
export interface Zip {
  /** In lower case. */
  names: string[];
  /** Empty for a part that is not there. */
  bytes: (name: string) => Uint8Array;
  text: (name: string) => string;
}

/** What is unpacked is counted as it comes out; the sizes that the zip declares are never believed. */
export function openZip(packed: Uint8Array): Zip {
  const files = new Map<string, UnzipFile>();
  const unzip = new Unzip((file) => files.set(file.name.replaceAll('\\', '/').toLowerCase(), file));
  unzip.register(UnzipInflate);
  refusingDamage(() => {
    for (let at = 0; at < packed.length; at += STEP_BYTES)
      unzip.push(packed.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= packed.length);
  });
  // A whole zip ends with this record. Without it, parts may be missing unnoticed.
  const endsZip = (_: number, at: number): boolean =>
    [0x50, 0x4b, 5, 6].every((b, i) => packed[at + i] === b);
  if (lastIndexWhere(packed, endsZip) < 0) throw new UnusableFileError(t('zip.broken'));

  let room = MAX_UNPACKED_MEGABYTES * 1024 * 1024;
  const bytes = (name: string): Uint8Array => {
    const file = files.get(name.toLowerCase());
    if (!file) return new Uint8Array();
    const chunks: Uint8Array[] = [];
    file.ondata = (error, chunk) => {
      if (error) throw error;
      if ((room -= chunk.length) < 0)
        throw new UnusableFileError(t('zip.tooLarge', { megabytes: MAX_UNPACKED_MEGABYTES }));
      chunks.push(chunk);
    };
    refusingDamage(() => file.start());
    return concatBytes(...chunks);
  };
  return { names: [...files.keys()], bytes, text: (name) => new TextDecoder().decode(bytes(name)) };
}

function refusingDamage(step: () => void): void {
  try {
    step();
  } catch (error) {
    throw error instanceof UnusableFileError ? error : new UnusableFileError(t('zip.broken'));
  }
}
