import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { deckOf } from '../../machines/shared/deck-version.ts';
import type { Deck, Picture, Question } from '../../machines/shared/deck.ts';
import { sum } from '../../machines/shared/list.ts';
import { ownImagesOf } from '../../machines/shared/pictures.ts';
import { MAX_IMAGES, MAX_IMAGES_MEGABYTES } from './limits.ts';
import { t } from './native-text.ts';
import type { Reading } from './reading.ts';

/** Scales an image down and strips it of all but its pixels, from one `data:` address to another. */
export type Shrink = (address: string) => Promise<string>;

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

function renamed(question: Question, names: Map<string, string>): Question {
  const rename = <P extends Picture>(one: P): P => ({ ...one, image: names.get(one.image) ?? one.image });
  const { picture, optionPictures } = question;
  return {
    ...question,
    ...(picture && { picture: rename(picture) }),
    ...(optionPictures && { optionPictures: optionPictures.map(rename) }),
  };
}

/** The reading with each image shrunk and named by its hash. One that will not open refuses the file. */
export async function withImagesShrunk(reading: Reading, shrink: Shrink): Promise<Reading> {
  if (reading.kind !== 'deck' || !reading.deck.images) return reading;
  const { questions } = reading.deck;
  const refusal = (message: string): Reading => ({ kind: 'refused', message, skipped: [] });
  const [names, images] = [new Map<string, string>(), new Map<string, string>()];
  for (const [name, given] of Object.entries(reading.deck.images)) {
    // An export's images are shrunk already, and would lose a little each time.
    const address = imageId(given) === name ? given : await shrink(given).catch(() => undefined);
    if (address === undefined) {
      const { question = '' } = questions.find((each) => ownImagesOf([each]).includes(name)) ?? {};
      return refusal(t('brokenImage', { question }));
    }
    const id = imageId(address);
    names.set(name, id);
    images.set(id, address);
    const problem = imagesProblem({ images: Object.fromEntries(images) });
    if (problem) return refusal(problem);
  }
  const shrunk = {
    questions: questions.map((each) => renamed(each, names)),
    images: Object.fromEntries(images),
  };
  return { ...reading, deck: deckOf({ ...reading.deck, ...shrunk }) };
}
