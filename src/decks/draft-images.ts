import { read } from '../storage/database.ts';
import { imagesNamedIn, readImages } from '../storage/images.ts';

/** The stored images that a draft, or any part of one, names. */
export async function imagesOf(work: unknown): Promise<Record<string, string>> {
  return Object.fromEntries(await read((tables) => readImages(tables, imagesNamedIn([work]))));
}
