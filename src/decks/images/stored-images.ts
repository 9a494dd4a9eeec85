import { deckOf } from '../../../machines/shared/deck-version.ts';
import type { Deck } from '../../../machines/shared/deck.ts';
import { ownImagesOf } from '../../../machines/shared/pictures.ts';
import { read, write } from '../../storage/database.ts';
import { readImages } from '../../storage/images.ts';
import type { Tables } from '../../storage/tables.ts';

export function putImages(tables: Tables, images: Deck['images'] = {}): void {
  for (const [id, address] of Object.entries(images)) tables.put('images', id, address);
}

/** For images that a draft or a round is about to name. */
export async function keepImages(images: Deck['images']): Promise<void> {
  if (images) await write(async (tables) => putImages(tables, images));
}

/** The deck with its `images` filled in from this device, so that it can leave it. */
export async function withImages(deck: Deck): Promise<Deck> {
  const ids = ownImagesOf(deck.questions);
  if (ids.length === 0) return deck;
  const stored = await read((tables) => readImages(tables, ids));
  const inHand = Object.entries(deck.images ?? {}).filter(([id]) => ids.includes(id));
  return deckOf({ ...deck, images: Object.fromEntries([...stored, ...inHand]) });
}
