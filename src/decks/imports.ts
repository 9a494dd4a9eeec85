import { readLocal, writeLocal } from '../storage/local.ts';
import { observable } from '../lib/observable.ts';
import { newId } from '../storage/schema.ts';
import type { Reading } from '../quiz-files/reading.ts';
import type { Source } from './files.ts';
import { readSource } from './read-source.ts';
import { text } from './text.ts';
import { PREVIEW, show } from './view.ts';

// Files that have been read stay in memory, and nowhere else, until someone has looked them over.

export interface Import<Kind extends Reading['kind']> {
  /** The id that its deck will have, so that adding it twice stores it once. */
  id: string;
  source: Source;
  reading: Extract<Reading, { kind: Kind }>;
}

export const waiting = observable<Import<'deck' | 'ambiguous'>[]>([]);
export const refused = observable<Import<'refused'>[]>([]);

/** What the reading is up to, or why it could not begin. */
export const activity = observable<{ progress?: string; problem?: string }>({});

const PASTED_KEY = 'pasted-questions';
const pastedBefore = readLocal(PASTED_KEY);

export const pasted = observable(typeof pastedBefore === 'string' ? pastedBefore : '');
pasted.watch((words) => writeLocal(PASTED_KEY, words || null));

let stops = 0;

export async function importFiles(sources: Source[]): Promise<void> {
  const stopsBefore = stops;
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  const usable: Import<'deck' | 'ambiguous'>[] = [];
  const unusable: Import<'refused'>[] = [];
  refused.set([]);
  for (const [at, source] of sources.sort((a, b) => compare(a.path, b.path)).entries()) {
    activity.set({ progress: text.reading(at + 1, sources.length) });
    const reading = await readSource(source);
    if (stops !== stopsBefore) return;
    if (reading.kind === 'refused') unusable.push({ id: newId(), source, reading });
    else usable.push({ id: newId(), source, reading });
  }
  activity.set(sources.length > 0 ? {} : { problem: text.noFiles });
  refused.set([...unusable, ...refused.get()]);
  // A file that is brought again takes the place of its earlier self.
  const paths = new Set(sources.map(({ path }) => path));
  waiting.set([...usable, ...waiting.get().filter(({ source }) => !paths.has(source.path))]);
  show(usable.length > 0 ? PREVIEW : '');
}

export async function importPasted(): Promise<void> {
  const words = pasted.get();
  if (words.trim() === '') return activity.set({ problem: text.nothingPasted });
  await importFiles([{ path: text.pastedName, open: async () => new Blob([words]), isPasted: true }]);
}

export function stopReading(): void {
  stops++;
  activity.set({});
}

export function leaveOut(id: string): void {
  waiting.set(waiting.get().filter((other) => other.id !== id));
  refused.set(refused.get().filter((other) => other.id !== id));
}

/** Its questions are now safe in a deck or in the editor. */
export function finishImport({ id, source }: { id: string; source: Source }): void {
  if (source.isPasted) pasted.set('');
  leaveOut(id);
}
