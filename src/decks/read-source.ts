import { FILE_TOO_LARGE, MAX_FILE_BYTES } from '../quiz-files/limits.ts';
import type { AnswerMode, Reading } from '../quiz-files/reading.ts';
import type { Source } from './files.ts';
import type { ReadRequest } from './read-worker.ts';
import { text } from './text.ts';

// The readers run in a worker: they load with the first file, and a large one does not freeze the page.

let worker: Worker | undefined;

const refusal = (message: string): Reading => ({ kind: 'refused', message, skipped: [] });

/** It never rejects. */
export async function readSource({ path, open }: Source, answers?: AnswerMode): Promise<Reading> {
  try {
    const file = await open();
    if (file.size > MAX_FILE_BYTES) return refusal(FILE_TOO_LARGE);
    const bytes = new Uint8Array(await file.arrayBuffer());
    return await askWorker({ bytes, options: { fileName: path, answers } });
  } catch {
    return refusal(text.unreadable);
  }
}

function askWorker(request: ReadRequest): Promise<Reading> {
  const asked = (worker ??= new Worker(new URL('./read-worker.ts', import.meta.url), { type: 'module' }));
  const { port1: replies, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    function settle(reading: Reading): void {
      asked.removeEventListener('error', fail);
      replies.close();
      resolve(reading);
    }
    function fail(): void {
      worker = undefined;
      settle(refusal(text.readersMissing));
    }
    asked.addEventListener('error', fail);
    replies.onmessage = ({ data }: MessageEvent<Reading>) => settle(data);
    asked.postMessage(request, [port2]);
  });
}
