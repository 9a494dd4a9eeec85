import type { Deck } from '../../../machines/shared/deck.ts';
import { writeOrFail } from '../../storage/database.ts';
import { newId } from '../../storage/schema.ts';
import { listDecks } from '../decks.ts';
import { deleteDraftRows, imagesOf, type Opened } from '../drafts.ts';
import type { Entry } from '../entries.ts';
import { freeName } from '../names.ts';
import { contentOf, isStoredAs, openedOf } from '../opened.ts';
import { offerLeftOut } from '../undoable.ts';
import { lastSaved, putDeck, type Saved } from '../store.ts';

/**
 * Saves the editor's deck. If a restore or another tab has changed the stored one since it was opened, both are
 * kept. The unfinished entries that it leaves out can be put back. False if storage refused it.
 */
export async function saveDraft(opened: Opened, deck: Deck, leftOut: Entry[] = []): Promise<boolean> {
  // Saving sweeps these away.
  const leftOutImages = await imagesOf(leftOut);
  const edited = openedOf(opened.id, deck);
  const saved = await writeOrFail(async (tables): Promise<Saved> => {
    deleteDraftRows(tables, opened.id);
    const stored = await tables.get('decks', opened.id);
    if (!stored || isStoredAs(stored, opened) || isStoredAs(stored, edited)) {
      await putDeck(tables, opened.id, deck);
      return { id: opened.id };
    }
    // With no change of its own, the draft has nothing to keep.
    if (opened.category === edited.category && contentOf(opened) === contentOf(edited))
      return { id: opened.id };
    const id = newId();
    await putDeck(tables, id, { ...deck, category: freeName(deck.category, await listDecks(tables)) });
    return { id, keptBeside: stored.category };
  }).catch(() => null);
  lastSaved.set(saved);
  if (saved && leftOut.length > 0) offerLeftOut(saved.id, deck, leftOut, leftOutImages);
  return saved !== null;
}
