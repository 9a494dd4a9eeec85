import { assemble } from './assemble.ts';
import { decodeText, isZip } from './decode.ts';
import { Refusal } from './draft.ts';
import type { Drafts } from './draft.ts';
import { readAiken } from './formats/aiken.ts';
import { readAnki } from './formats/anki.ts';
import { readGift } from './formats/gift.ts';
import { readOpenTriviaQa } from './formats/open-trivia-qa.ts';
import { readPairs } from './formats/pairs.ts';
import { readJson } from './json/json.ts';
import { FILE_TOO_LARGE, MAX_FILE_BYTES } from './limits.ts';
import { readerText as text } from './reader-text.ts';
import type { Reading, ReadOptions } from './reading.ts';
import { readCsv, readCsvWithoutHeader } from './table/csv.ts';

export type { AnswerMode, Choice, Place, Reading, ReadOptions, Skipped } from './reading.ts';

/** Each returns undefined for text that is not its own. The surest signs come first. */
const TEXT_READERS: ((content: string) => Drafts | undefined)[] = [
  readJson,
  readAnki,
  readOpenTriviaQa,
  readCsv,
  readAiken,
  readGift,
  readPairs,
  readCsvWithoutHeader,
];

/** Reads a quiz file of any known kind, told by its content. It never throws. */
export async function readDeck(bytes: Uint8Array, options: ReadOptions): Promise<Reading> {
  try {
    if (bytes.length > MAX_FILE_BYTES) throw new Refusal(FILE_TOO_LARGE);
    return assemble(isZip(bytes) ? await readZip(bytes) : readText(decodeText(bytes)), options);
  } catch (error) {
    const message = error instanceof Refusal ? error.message : text.unexpected(String(error));
    return { kind: 'refused', message, skipped: [] };
  }
}

async function readZip(bytes: Uint8Array): Promise<Drafts> {
  const { readWorkbook } = await import('./xlsx/workbook.ts').catch(() => {
    throw new Refusal(text.workbookReaderMissing);
  });
  return readWorkbook(bytes);
}

function readText(content: string): Drafts {
  if (content.trim() === '') throw new Refusal(text.empty);
  for (const read of TEXT_READERS) {
    const found = read(content);
    if (found) return found;
  }
  throw new Refusal(text.unknownFormat);
}
