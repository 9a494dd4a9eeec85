import type { Deck } from '../../../machines/shared/deck.ts';
import type { Skipped } from '../../quiz-files/reading.ts';
import { entryOf, entryToRetype } from '../entries.ts';
import { importer } from './importer.ts';
import { openEditor } from '../open-editor.ts';

/** Takes an import to the editor, with its skipped questions first, where they will be seen. */
export async function mendImport(
  id: string,
  { category, questions }: Omit<Deck, 'version'>,
  skipped: Skipped[],
): Promise<void> {
  const entries = [...skipped.map(entryToRetype), ...questions.map(entryOf)];
  // It counts as typed in from the start, so that leaving the editor at once does not lose it.
  await openEditor({ id, category, entries }, { entries: {} });
  importer.send({ type: 'TAKEN_TO_EDITOR', id });
}
