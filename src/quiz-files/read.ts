import { guessEncodings } from './guess-encoding.ts';
import { readGuessed } from './read-guessed.ts';
import type { Reading, ReadOptions } from './reading.ts';

/** Reads a quiz file of any known kind, told by its content. It never throws. */
export function readDeck(bytes: Uint8Array, options: ReadOptions): Reading {
  return readGuessed(bytes, guessEncodings(bytes), options);
}
