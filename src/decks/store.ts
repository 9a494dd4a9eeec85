import type { Deck } from '../../machines/shared/deck.ts';
import { observable } from '../lib/observable.ts';
import { writeOrFail } from '../storage/database.ts';

/** The deck that the list offers to play. */
export const lastSavedId = observable<string | null>(null);

/** False if storage refused it. A deck is never left to wait in memory, where it would only seem to be kept. */
export async function saveDeck(id: string, { category, questions }: Deck): Promise<boolean> {
  const now = Date.now();
  try {
    await writeOrFail(async (tables) => {
      // Later than before even if the clock was set back, since a restore keeps the later of two edits.
      const updatedAt = Math.max(now, ((await tables.get('decks', id))?.updatedAt ?? 0) + 1);
      tables.put('decks', id, { version: 1, category, questions, id, updatedAt });
    });
  } catch {
    return false;
  }
  lastSavedId.set(id);
  return true;
}

/** Saved rounds hold their own questions, and scores the deck's name, so nothing else needs to change. */
export function deleteDeck(id: string): Promise<void> {
  return writeOrFail(async (tables) => tables.delete('decks', id));
}
