import type { Picture } from '../../../machines/shared/deck.ts';
import { BUILT_IN, isBuiltIn } from '../../../machines/shared/pictures.ts';
import sheet from '../../quiz-files/built-in.pictures.json' with { type: 'json' };
import { builtInName, type BuiltInName } from '../built-in-names.ts';
import { picturesIn, type Entry } from '../entries.ts';
import { t } from '../text.ts';

/** Each with its address in the sheet. */
export function builtInPictures(): (Picture & { address: string })[] {
  return Object.entries(sheet).map(([name, address]) => ({
    image: BUILT_IN + name,
    description: builtInName(name as BuiltInName),
    address,
  }));
}

/** The deck's own images, each once, as they were first described. */
export function photosIn(entries: Entry[]): Picture[] {
  const photos = new Map<string, Picture>();
  for (const picture of entries.flatMap(picturesIn)) {
    if (!isBuiltIn(picture.image) && !photos.get(picture.image)?.description)
      photos.set(picture.image, picture);
  }
  return [...photos.values()];
}

/** A description that was filled in follows the count, so that options of one and two apples differ. */
export function withCount(picture: Picture, count: number): Picture {
  const name = builtInPictures().find(({ image }) => image === picture.image)?.description;
  if (name === undefined) return { ...picture, count };
  const described = (times = 1): string => t('picture.counted', { name, count: times });
  const isFilledIn = picture.description === described(picture.count);
  return { ...picture, count, description: isFilledIn ? described(count) : picture.description };
}
