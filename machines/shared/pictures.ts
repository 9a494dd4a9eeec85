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
