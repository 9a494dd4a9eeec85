import { deckOf } from '../../machines/shared/deck-version.ts';
import type { Deck } from '../../machines/shared/deck.ts';
import { observable } from '../lib/observable.ts';
import { writeOrFail } from '../storage/database.ts';
import { deleteForGood } from '../storage/delete-for-good.ts';
import { noteDeleted } from '../storage/deletions.ts';
import { sweepImages } from '../storage/images.ts';
import { newId, type Trail } from '../storage/schema.ts';
import type { Tables } from '../storage/tables.ts';
import { deckTrail } from '../storage/trail.ts';
import { putImages } from './images/stored-images.ts';
import { deleteDraftRows } from './drafts.ts';

export interface Saved {
  id: string;
  /** The name of the deck that it would have replaced, had that not changed meanwhile. */
  keptBeside?: string;
}

/** The deck that the list offers to play. */
export const lastSaved = observable<Saved | null>(null);

export async function putDeck(tables: Tables, id: string, deck: Deck): Promise<void> {
  const { images, ...row } = deckOf(deck);
  const old = await tables.get('decks', id);
  // Later than before even if the clock was set back.
  const updatedAt = Math.max(Date.now(), (old?.updatedAt ?? 0) + 1);
  const trail: Trail = [...(old ? deckTrail(old) : []), [newId(), updatedAt]];
  tables.put('decks', id, { ...row, id, updatedAt, trail });
  putImages(tables, images);
  await sweepImages(tables);
}

/** False if storage refused it. A deck is never left to wait in memory, where it would only seem to be kept. */
export async function saveDeck(id: string, deck: Deck): Promise<boolean> {
  try {
    await writeOrFail((tables) => putDeck(tables, id, deck));
  } catch {
    return false;
  }
  lastSaved.set({ id });
  return true;
}

/** Saved rounds hold their own questions, and scores the deck's name, so only its draft and its images go with it. */
export function deleteDeck(id: string): Promise<void> {
  return deleteForGood(
    { store: 'decks', ids: [id] },
    {
      async remove(tables) {
        const deck = await tables.get('decks', id);
        tables.delete('decks', id);
        deleteDraftRows(tables, id);
        // A database that was too full to upgrade has neither images nor a store for them.
        if (deck?.version === 2) await sweepImages(tables);
      },
      tidy: async (tables) => noteDeleted(tables, [id]),
    },
  );
}
