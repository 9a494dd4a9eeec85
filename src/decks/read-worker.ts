import { readDeck } from '../quiz-files/read.ts';
import type { ReadOptions } from '../quiz-files/reading.ts';

export interface ReadRequest {
  bytes: Uint8Array;
  options: ReadOptions;
}

addEventListener('message', ({ data, ports: [reply] }: MessageEvent<ReadRequest>) =>
  reply?.postMessage(readDeck(data.bytes, data.options)),
);
