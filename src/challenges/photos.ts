import * as v from 'valibot';
import type { Picture } from '../../machines/shared/deck.ts';
import { isBuiltIn } from '../../machines/shared/pictures.ts';
import { imageId, imagesProblem } from '../quiz-files/images.ts';
import { IMAGE_ADDRESS } from '../quiz-files/limits.ts';
import { read } from '../storage/database.ts';
import { readImages } from '../storage/images.ts';

// A challenge carries its photographs as bare addresses. Each is named by its hash as it arrives, so it can never
// take the place of another.

export const photosSchema = v.pipe(
  v.array(v.pipe(v.string(), v.regex(IMAGE_ADDRESS))),
  v.check((photos) => imagesProblem({ images: Object.fromEntries(photos.entries()) }) === undefined),
);

export async function photosFor(pictures: Picture[]): Promise<string[]> {
  const names = new Set(pictures.map(({ image }) => image).filter((image) => !isBuiltIn(image)));
  return (await read((tables) => readImages(tables, names))).map(([, address]) => address);
}

/** By name, without any that no picture shows. */
export function imagesFrom(photos: string[], pictures: Picture[]): Record<string, string> {
  const shown = new Set(pictures.map(({ image }) => image));
  return Object.fromEntries(
    photos.map((address) => [imageId(address), address] as const).filter(([name]) => shown.has(name)),
  );
}
