import type { Deck } from '../../../machines/shared/deck.ts';
import type { Skipped } from '../../quiz-files/reading.ts';
import { entryToMend } from '../entries.ts';
import { keepImages } from '../images/stored-images.ts';
import { openEditor } from '../open-editor.ts';
import { openedOf } from '../opened.ts';
import { importer } from './importer.ts';

/** Takes an import to the editor, with its skipped questions first, where they will be seen. */
export async function mendImport(id: string, deck: Deck, skipped: Skipped[]): Promise<void> {
  const opened = openedOf(id, deck);
  await keepImages(deck.images);
  // It counts as typed in from the start, so that leaving the editor at once does not lose it.
  await openEditor({ ...opened, entries: [...skipped.map(entryToMend), ...opened.entries] }, { entries: {} });
  importer.send({ type: 'TAKEN_TO_EDITOR', id });
}
