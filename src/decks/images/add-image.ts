import { isolated } from '../../i18n/isolate.ts';
import { imageId } from '../../quiz-files/images.ts';
import { writeOrFail } from '../../storage/database.ts';
import { shrink } from './shrink.ts';
import { t } from './text.ts';

const MAX_PHOTO_MEGABYTES = 40;

/** The page's security policy allows no `blob:` image. */
function addressOf(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

/** Stores a photograph, scaled down and stripped, and gives the name for a picture's `image`, or else a message. */
export async function addImage(file: File): Promise<{ image: string } | { problem: string }> {
  const name = isolated(file.name);
  if (file.size > MAX_PHOTO_MEGABYTES * 1024 * 1024)
    return { problem: t('tooLarge', { name, megabytes: MAX_PHOTO_MEGABYTES }) };
  const address = await addressOf(file)
    .then(shrink)
    .catch(() => undefined);
  if (address === undefined) return { problem: t('unreadable', { name }) };
  const image = imageId(address);
  return writeOrFail(async (tables) => tables.put('images', image, address)).then(
    () => ({ image }),
    () => ({ problem: t('notStored', { name }) }),
  );
}
