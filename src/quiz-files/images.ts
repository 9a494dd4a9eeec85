import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Deck } from '../../machines/shared/deck.ts';
import { sum } from '../../machines/shared/list.ts';
import { MAX_IMAGES, MAX_IMAGES_MEGABYTES } from './limits.ts';
import { t } from './native-text.ts';

/** An image is stored under its hash, so it is stored once however many questions and decks show it. */
export function imageId(address: string): string {
  return `image-${bytesToHex(sha256(utf8ToBytes(address))).slice(0, 32)}`;
}

/** Why a deck's `images` are too much, or undefined if they are not. */
export function imagesProblem({ images = {} }: Pick<Deck, 'images'>): string | undefined {
  const sizes = Object.values(images).map(({ length }) => length);
  const fits = sizes.length <= MAX_IMAGES && sum(sizes) <= MAX_IMAGES_MEGABYTES * 1024 * 1024;
  return fits ? undefined : t('tooManyImages', { most: MAX_IMAGES, megabytes: MAX_IMAGES_MEGABYTES });
}
