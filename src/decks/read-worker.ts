import { readDeck, type ReadOptions } from '../quiz-files/read.ts';

export interface ReadRequest {
  bytes: Uint8Array;
  options: ReadOptions;
}

addEventListener('message', async ({ data, ports: [reply] }: MessageEvent<ReadRequest>) =>
  reply?.postMessage(await readDeck(data.bytes, data.options)),
);
