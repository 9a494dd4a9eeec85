import type { Picture } from '../../../machines/shared/deck.ts';
import { isBuiltIn } from '../../../machines/shared/pictures.ts';
import { isolatedWhole } from '../../i18n/isolate.ts';
import { BLANK_ENTRY, pictureAt, type Entry } from '../entries.ts';
import { nameKey } from '../names.ts';
import { t } from '../text.ts';

const PHOTOS_A_QUESTION = 4;

export const photoEntry = (image: string): Entry => ({
  ...BLANK_ENTRY,
  picture: { image, description: '' },
  isPhoto: true,
});

const nameOf = ({ description }: Picture): string => nameKey(description);

/** Those that were just added, and those that are already the answers to questions. */
export function namedPhotos(entries: Entry[]): Picture[] {
  return entries
    .flatMap((entry) => (entry.isPhoto ? entry.picture : pictureAt(entry, entry.right ?? -1)) ?? [])
    .filter((photo) => !isBuiltIn(photo.image) && nameOf(photo));
}

/**
 * A question that a child can answer by ear and eye, or why there can be none. Its wrong options are the photos that
 * follow this one, passing over any that shows the same person or thing.
 */
export function photoQuestion(photo: Picture, photos: Picture[]): Entry | string {
  if (!nameOf(photo)) return t('photos.unnamed');
  const place = photos.indexOf(photo);
  const shown = [photo];
  for (const other of [...photos.slice(place), ...photos.slice(0, place)]) {
    const isNew = shown.every((each) => each.image !== other.image && nameOf(each) !== nameOf(other));
    if (isNew && shown.length < PHOTOS_A_QUESTION) shown.push(other);
  }
  if (shown.length === 1) return t('photos.alone');
  return {
    question: t('photos.question', { name: isolatedWhole(photo.description.trim()) }),
    options: shown.map(() => ''),
    optionPictures: shown,
    right: 0,
    explanation: '',
  };
}
