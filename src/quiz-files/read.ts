import { assemble } from './assemble.ts';
import { decodeText, isZip } from './decode.ts';
import type { Drafts } from './draft.ts';
import { t as fileText } from './file-text.ts';
import { readAnki } from './formats/anki.ts';
import { readGift } from './formats/gift.ts';
import { readJson } from './json/json.ts';
import { MAX_FILE_BYTES, MAX_FILE_MEGABYTES } from './limits.ts';
import type { Reading, ReadOptions } from './reading.ts';
import { readCsv, readCsvWithoutHeader } from './table/csv.ts';
import { readTyped } from './typed/typed.ts';
import { t } from './text.ts';
import { UnusableFileError } from './unusable-file.ts';
import { readZipped } from './zipped/zipped.ts';

/** Each returns undefined for text that is not its own. The surest signs come first. */
const TEXT_READERS: ((content: string, options: ReadOptions) => Drafts | undefined)[] = [
  readJson,
  readAnki,
  readCsv,
  readGift,
  readTyped,
  readCsvWithoutHeader,
];

/** Reads a quiz file of any known kind, told by its content. It never throws. */
export function readDeck(bytes: Uint8Array, options: ReadOptions): Reading {
  try {
    if (bytes.length > MAX_FILE_BYTES)
      throw new UnusableFileError(fileText('tooLarge', { megabytes: MAX_FILE_MEGABYTES }));
    return assemble(
      isZip(bytes) ? readZipped(bytes, options) : readText(decodeText(bytes), options),
      options,
    );
  } catch (error) {
    const message =
      error instanceof UnusableFileError ? error.message : t('file.unexpected', { cause: String(error) });
    return { kind: 'refused', message, skipped: [] };
  }
}

function readText(content: string, options: ReadOptions): Drafts {
  if (content.trim() === '') throw new UnusableFileError(t('file.empty'));
  for (const read of TEXT_READERS) {
    const found = read(content, options);
    if (found) return found;
  }
  throw new UnusableFileError(t('file.unknownFormat'));
}
