import { MAX_OPTIONS } from '../../machines/shared/deck.ts';
import { checkEntryCount } from './draft.ts';

export interface Line {
  /** Trimmed, and never empty. */
  words: string;
  number: number;
  afterBlank: boolean;
}

/** The lines that say something, one at a time, so that a reader can stop early. */
export function* linesOf(content: string): Generator<Line> {
  let [start, number, said, afterBlank] = [0, 1, 0, true];
  for (; start < content.length; number++) {
    const found = content.indexOf('\n', start);
    const end = found < 0 ? content.length : found;
    const words = content.slice(start, end).trim();
    if (words) {
      checkEntryCount(++said / MAX_OPTIONS);
      yield { words, number, afterBlank };
    }
    afterBlank = words === '';
    start = end + 1;
  }
}

export const hasQuestionMark = (words: string): boolean => /[?？؟]/.test(words);

const OPENING_LINES = 400;
const OPENING_CHARACTERS = 100_000;

/** Enough of a file to tell its format by. */
export function openingLines(content: string): string[] {
  const lines = content.trimStart().slice(0, OPENING_CHARACTERS).split('\n');
  return lines
    .map((line) => line.trim())
    .filter(Boolean)
    .slice(0, OPENING_LINES);
}
