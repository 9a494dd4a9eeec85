import type { Deck } from '../../../machines/shared/deck.ts';
import { writeOrFail } from '../../storage/database.ts';
import { newId, type StoredDeck } from '../../storage/schema.ts';
import { listDecks } from '../decks.ts';
import { entryOf, type Entry } from '../entries.ts';
import { freeName } from '../names.ts';
import { lastSaved, putDeck, type Saved } from '../store.ts';
import { deleteDraftRows, type Opened } from '../unsaved.ts';

const textOf = (entries: Entry[]): string =>
  JSON.stringify(
    entries.map(({ question, options, right, explanation }) => [question, options, right, explanation]),
  );

/** A number that a restore has added to the name is nobody's edit. */
function holds(stored: StoredDeck, { category, entries }: Omit<Opened, 'id'>): boolean {
  return (
    [stored.category, stored.givenName].includes(category) &&
    textOf(stored.questions.map(entryOf)) === textOf(entries)
  );
}

/**
 * Saves the editor's deck. If a restore or another tab has changed the stored one since it was opened, both are
 * kept. False if storage refused it.
 */
export async function saveDraft(opened: Opened, deck: Deck): Promise<boolean> {
  const edited = { category: deck.category, entries: deck.questions.map(entryOf) };
  const saved = await writeOrFail(async (tables): Promise<Saved> => {
    deleteDraftRows(tables, opened.id);
    const stored = await tables.get('decks', opened.id);
    if (!stored || holds(stored, opened) || holds(stored, edited)) {
      await putDeck(tables, opened.id, deck);
      return { id: opened.id };
    }
    // With no change of its own, the draft has nothing to keep.
    if (opened.category === edited.category && textOf(opened.entries) === textOf(edited.entries))
      return { id: opened.id };
    const id = newId();
    await putDeck(tables, id, { ...deck, category: freeName(deck.category, await listDecks(tables)) });
    return { id, keptBeside: stored.category };
  }).catch(() => null);
  lastSaved.set(saved);
  return saved !== null;
}
