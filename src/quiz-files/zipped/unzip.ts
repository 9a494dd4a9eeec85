import { Unzip, UnzipInflate } from 'fflate';
import { lastIndexWhere } from '../lists.ts';
import { t } from '../text.ts';
import { UnusableFileError } from '../unusable-file.ts';

const MAX_UNPACKED_MEGABYTES = 50;
/** Deflate packs about a thousand to one at best, so one step overshoots the cap by 16 MB at most. */
const STEP_BYTES = 16 * 1024;

/**
 * The files in a zip by lower-case name: the text of those wanted, and '' for the others.
 * What is unpacked is counted as it comes out; the sizes that the zip declares are never believed.
 */
export function unzipText(bytes: Uint8Array, wanted: RegExp): Map<string, string> {
  const files = new Map<string, string>();
  let room = MAX_UNPACKED_MEGABYTES * 1024 * 1024;
  let unfinished = 0;

  const unzip = new Unzip((file) => {
    const name = file.name.replaceAll('\\', '/').toLowerCase();
    files.set(name, '');
    if (!wanted.test(name)) return;
    const decoder = new TextDecoder();
    unfinished++;
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      room -= chunk.length;
      if (room < 0)
        throw new UnusableFileError(t('file.workbookTooLarge', { megabytes: MAX_UNPACKED_MEGABYTES }));
      files.set(name, files.get(name) + decoder.decode(chunk, { stream: !isLast }));
      if (isLast) unfinished--;
    };
    file.start();
  });
  unzip.register(UnzipInflate);

  try {
    for (let at = 0; at < bytes.length; at += STEP_BYTES) {
      unzip.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
    }
  } catch (error) {
    throw error instanceof UnusableFileError ? error : new UnusableFileError(t('file.brokenWorkbook'));
  }
  if (unfinished > 0 || !hasDirectory(bytes)) throw new UnusableFileError(t('file.brokenWorkbook'));
  return files;
}

/** A whole zip ends with this record. Without it, sheets may be missing unnoticed. */
function hasDirectory(bytes: Uint8Array): boolean {
  return (
    lastIndexWhere(
      bytes,
      (byte, at) => byte === 0x50 && bytes[at + 1] === 0x4b && bytes[at + 2] === 5 && bytes[at + 3] === 6,
    ) >= 0
  );
}
