import { imagesNamedIn, readImages } from '../storage/images.ts';
import type { StoredDeck } from '../storage/schema.ts';
import type { Tables } from '../storage/tables.ts';

interface PackedDecks {
  decks: StoredDeck[];
  images: { id: string; data: string }[];
}

/** For a parcel: the user's own decks among these, with their pictures. Every device has the built-in ones. */
export async function packDecks(tables: Tables, ids: string[]): Promise<PackedDecks> {
  const found = await Promise.all([...new Set(ids)].map((id) => tables.get('decks', id)));
  const decks = found.filter((deck) => deck !== undefined);
  const images = await readImages(tables, imagesNamedIn(decks));
  return { decks, images: images.map(([id, data]) => ({ id, data })) };
}
