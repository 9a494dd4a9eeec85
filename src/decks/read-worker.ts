import { encodingWarning } from '../quiz-files/alphabets.ts';
import { readDeck } from '../quiz-files/read.ts';
import type { Reading, ReadOptions } from '../quiz-files/reading.ts';

export interface ReadRequest {
  bytes: Uint8Array;
  options: ReadOptions;
}

/** The preview's choice of alphabets says for itself that one was guessed. */
function withoutEncodingWarning(reading: Reading): Reading {
  const [guess] = reading.encodings ?? [];
  if (reading.kind !== 'deck' || !guess) return reading;
  const unwanted = encodingWarning(guess.encoding);
  return { ...reading, warnings: reading.warnings.filter((warning) => warning !== unwanted) };
}

addEventListener('message', ({ data, ports: [reply] }: MessageEvent<ReadRequest>) =>
  reply?.postMessage(withoutEncodingWarning(readDeck(data.bytes, data.options))),
);
