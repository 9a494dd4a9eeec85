import { encodingChoices, encodingWarning } from './encoding-choices.ts';
import { assemble } from './assemble.ts';
import { decodeText, isUnicode, type Guesses } from './decode.ts';
import type { ParsedFile } from './draft.ts';
import { sizeProblem } from './file-size.ts';
import { readAnki } from './formats/anki.ts';
import { readGift } from './formats/gift.ts';
import { readMoodle } from './formats/moodle.ts';
import { readJson } from './json/json.ts';
import { isZip, refuseBinary, refuseMarkup } from './other-kinds.ts';
import { refused, type Reading, type ReadOptions } from './reading.ts';
import { readCsv, readCsvWithoutHeader } from './table/csv.ts';
import { t } from './text.ts';
import { readTyped } from './typed/typed.ts';
import { UnusableFileError } from './unusable-file.ts';
import { readZipped } from './zipped/zipped.ts';

/** Each returns undefined for text that is not its own. The surest signs come first. */
const TEXT_READERS: ((content: string, options: ReadOptions) => ParsedFile | undefined)[] = [
  readJson,
  readMoodle,
  refuseMarkup,
  readAnki,
  readCsv,
  readGift,
  readTyped,
  readCsvWithoutHeader,
];

/** `readDeck` for the worker. The page guesses the encoding, as it does for scores files, so chardet is stored once. */
export function readGuessed(bytes: Uint8Array, guesses: Guesses, options: ReadOptions): Reading {
  const tooLarge = sizeProblem(bytes.length);
  if (tooLarge) return refused(tooLarge);
  const reading = orRefusal(() =>
    isZip(bytes) ? assemble(readZipped(bytes, options), options) : readEncoded(bytes, guesses, options),
  );
  return reading.kind === 'refused' ? { ...reading, example: t('example') } : reading;
}

function orRefusal(read: () => Reading): Reading {
  try {
    return read();
  } catch (error) {
    if (error instanceof UnusableFileError) return refused(error.message);
    return refused(t('file.unexpected', { cause: String(error) }));
  }
}

function readEncoded(bytes: Uint8Array, guesses: Guesses, options: ReadOptions): Reading {
  const encoding = options.encoding ?? guesses[0];
  refuseBinary(bytes, encoding);
  const reading = orRefusal(() => assemble(readText(decodeText(bytes, encoding), options), options));
  if (isUnicode(guesses[0])) return reading;

  const encodings = encodingChoices(bytes, [encoding, ...guesses]);
  if (reading.kind !== 'deck' || options.encoding) return { ...reading, encodings };
  return { ...reading, encodings, warnings: [encodingWarning(encoding), ...reading.warnings] };
}

function readText(content: string, options: ReadOptions): ParsedFile {
  if (content.trim() === '') throw new UnusableFileError(t('file.empty'));
  for (const read of TEXT_READERS) {
    const found = read(content, options);
    if (found) return found;
  }
  throw new UnusableFileError(t('file.unknownFormat'));
}
