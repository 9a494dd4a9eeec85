import { emptyContents, type Backup } from './contents.ts';
import { BadFileError } from './file-problem.ts';
import type { Reply } from './read-worker.ts';
import type { OnProgress } from '../storage/slices.ts';

/** `readBackupFile`, off the page's thread. The worker ends with the reading, or as soon as `signal` aborts. */
export function readInWorker(file: Blob, onProgress: OnProgress, signal: AbortSignal): Promise<Backup> {
  // Only the development server needs `module`. The built script has no imports, so Firefox 100 can ignore it.
  const worker = new Worker(new URL('./read-worker.ts', import.meta.url), { type: 'module' });
  const contents = emptyContents();
  return new Promise<Backup>((resolve, reject) => {
    signal.addEventListener('abort', reject);
    worker.onerror = worker.onmessageerror = reject;
    worker.onmessage = ({ data: reply }: MessageEvent<Reply>) => {
      if (reply.type === 'problem') return reject(new BadFileError(reply.problem));
      if (reply.type === 'end') return resolve({ ...contents, ...reply.heading });
      if (reply.type === 'rows') {
        worker.postMessage('next');
        (contents[reply.section] as unknown[]).push(...JSON.parse(reply.json));
      }
      onProgress(reply.done);
    };
    worker.postMessage(file);
  }).finally(() => worker.terminate());
}
