import { imageId } from '../../quiz-files/images.ts';
import { writeOrFail } from '../../storage/database.ts';
import { shrink } from './shrink.ts';

function addressOf(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

/** Stores a photograph, scaled down and stripped, and gives the name for a picture's `image`, or else a message. */
export async function addImage(file: Blob): Promise<{ image: string } | { problem: string }> {
  const address = await shrink(await addressOf(file));
  const image = imageId(address);
  await writeOrFail(async (tables) => tables.put('images', image, address));
  return { image };
}
