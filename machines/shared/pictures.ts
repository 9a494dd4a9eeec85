import type { OptionPicture, Picture, Question } from './deck.ts';

export const BUILT_IN = 'builtin:';

export const isBuiltIn = (image: string): boolean => image.startsWith(BUILT_IN);

export function picturesOf({ picture, optionPictures = [] }: Question): Picture[] {
  return picture ? [picture, ...optionPictures] : optionPictures;
}

export function optionPicture({ optionPictures }: Question, option: string): OptionPicture | undefined {
  return optionPictures?.find((picture) => picture.option === option);
}

/** Its text only describes its picture, so showing or saying it could give the answer away. */
export function isPictureAlone(question: Question, option: string): boolean {
  return optionPicture(question, option)?.description === option;
}

/** The names of the images that are not built in, each once. */
export function ownImagesOf(questions: Question[]): string[] {
  const images = questions.flatMap(picturesOf).map(({ image }) => image);
  return [...new Set(images)].filter((image) => !isBuiltIn(image));
}

/** No two of them look alike. */
export function distinctPictures(questions: Question[]): Picture[] {
  const byLook = new Map<string, Picture>();
  for (const { image, description, count } of questions.flatMap(picturesOf)) {
    const look = `${count ?? 1} ${image}`;
    if (!byLook.has(look)) byLook.set(look, { image, description, ...(count && { count }) });
  }
  return [...byLook.values()];
}
