import type { ParsedFile } from '../draft.ts';
import type { ReadOptions } from '../reading.ts';
import { readSheets } from '../table/sheets.ts';
import { t } from '../text.ts';
import { UnusableFileError } from '../unusable-file.ts';
import { readWord } from '../word/word.ts';
import { odsSheets } from './ods.ts';
import { picturesIn } from './parts.ts';
import { openZip } from './unzip.ts';
import { xlsxSheets } from './xlsx.ts';

/** Each is told by a part that it always has. */
const OTHER_KINDS = [
  [/^collection\.anki/, 'anki'],
  [/^h5p\.json$/, 'h5p'],
  [/^content\.xml$/, 'openDocument'],
  [/^ppt\//, 'slides'],
  [/\.iwa$/, 'apple'],
] as const;

export function readZipped(bytes: Uint8Array, options: ReadOptions): ParsedFile {
  const zip = openZip(bytes);
  if (zip.names.includes('word/document.xml')) return readWord(zip, options);
  const { images, pictureOf } = picturesIn(zip);
  const sheets = xlsxSheets(zip, pictureOf) ?? odsSheets(zip, pictureOf);
  if (sheets) return { ...readSheets(sheets, options), images };
  const [, kind = 'other'] = OTHER_KINDS.find(([part]) => zip.names.some((name) => part.test(name))) ?? [];
  throw new UnusableFileError(t(`zip.kind.${kind}`));
}
