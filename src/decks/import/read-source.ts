import { language } from '../../i18n/language.ts';
import { sizeProblem } from '../../quiz-files/file-size.ts';
import { refused, type FileGuidance, type Reading } from '../../quiz-files/reading.ts';
import { withImagesShrunk } from '../../quiz-files/shrink-images.ts';
import { shrink } from '../images/shrink.ts';
import type { ReadRequest } from './read-worker.ts';
import type { Source } from './sources.ts';
import { t } from '../text.ts';

// The readers run in a worker: they load with the first file, and a large one does not freeze the page.

let worker: Worker | undefined;

/** It never rejects. */
export async function readSource({ path, open }: Source, options: FileGuidance = {}): Promise<Reading> {
  try {
    const file = await open();
    const tooLarge = sizeProblem(file.size);
    if (tooLarge) return refused(tooLarge);
    const guesser = await import('../../quiz-files/guess-encoding.ts').catch(() => undefined);
    if (!guesser) return refused(t('import.readersMissing'));
    const bytes = new Uint8Array(await file.arrayBuffer());
    return await withImagesShrunk(
      await askWorker({
        bytes,
        guesses: guesser.guessEncodings(bytes),
        options: { ...options, fileName: path },
        language: language.get(),
      }),
      shrink,
    );
  } catch {
    return refused(t('import.unreadable'));
  }
}

function askWorker(request: ReadRequest): Promise<Reading> {
  // Only the development server needs `type`: the build makes a classic script, which Firefox 100 can run.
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
      settle(refused(t('import.readersMissing')));
    }
    asked.addEventListener('error', fail);
    replies.onmessage = ({ data }: MessageEvent<Reading>) => settle(data);
    asked.postMessage(request, [port2]);
  });
}
