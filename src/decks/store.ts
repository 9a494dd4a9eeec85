import type { Deck } from '../../machines/shared/deck.ts';
import { observable } from '../lib/observable.ts';
import { writeOrFail } from '../storage/database.ts';
import { noteDeleted } from '../storage/deletions.ts';
import { newId, type Trail } from '../storage/schema.ts';
import { deckTrail } from '../storage/trail.ts';

/** The deck that the list offers to play. */
export const lastSavedId = observable<string | null>(null);

/** False if storage refused it. A deck is never left to wait in memory, where it would only seem to be kept. */
export async function saveDeck(id: string, { category, questions }: Deck): Promise<boolean> {
  const now = Date.now();
  try {
    await writeOrFail(async (tables) => {
      const old = await tables.get('decks', id);
      // Later than before even if the clock was set back.
      const updatedAt = Math.max(now, (old?.updatedAt ?? 0) + 1);
      const trail: Trail = [...(old ? deckTrail(old) : []), [newId(), updatedAt]];
      const origin = old?.splitFrom && { splitFrom: old.splitFrom };
      tables.put('decks', id, { version: 1, category, questions, id, updatedAt, trail, ...origin });
    });
  } catch {
    return false;
  }
  lastSavedId.set(id);
  return true;
}

/** Saved rounds hold their own questions, and scores the deck's name, so nothing else needs to change. */
export function deleteDeck(id: string): Promise<void> {
  return writeOrFail(async (tables) => {
    tables.delete('decks', id);
    noteDeleted(tables, [id]);
  });
}
