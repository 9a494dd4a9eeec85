import { IMAGE_PIXELS, IMAGE_QUALITY } from '../quiz-files/limits.ts';
import type { Reading } from '../quiz-files/reading.ts';
import { withImagesShrunk as shrunkBy } from '../quiz-files/shrink-images.ts';

/** As src/decks/images/shrink.ts does in a browser. Sharp writes no metadata unless it is asked to. */
async function shrink(address: string): Promise<string> {
  const { default: sharp } = await import('sharp');
  const jpeg = await sharp(Buffer.from(address.slice(address.indexOf(',') + 1), 'base64'))
    .autoOrient()
    .resize(IMAGE_PIXELS, IMAGE_PIXELS, { fit: 'inside', withoutEnlargement: true })
    .flatten({ background: 'white' })
    .jpeg({ quality: 100 * IMAGE_QUALITY })
    .toBuffer();
  return `data:image/jpeg;base64,${jpeg.toString('base64')}`;
}

export const withImagesShrunk = (reading: Reading): Promise<Reading> => shrunkBy(reading, shrink);
