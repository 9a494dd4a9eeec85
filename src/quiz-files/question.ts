import type { Picture, Question } from '../../machines/shared/deck.ts';
import { BUILT_IN, isBuiltIn, picturesOf } from '../../machines/shared/pictures.ts';
import { own } from '../lib/records.ts';
import builtIn from './built-in.pictures.json' with { type: 'json' };
import type { Draft } from './draft.ts';
import { IMAGE_ADDRESS } from './limits.ts';
import { firstRepeat } from './lists.ts';
import { t as nativeText } from './native-text.ts';
import { questionProblem } from './native.ts';
import type { Skipped } from './reading.ts';
import { t } from './text.ts';

export const tidy = (words: string): string => words.replaceAll('\u200b', '').trim().normalize();

/** An option that is only a picture takes its description as its text, or else a number. */
export function optionTexts({
  options,
  optionPictures,
}: Pick<Draft, 'options' | 'optionPictures'>): string[] {
  return options.map((option, at) => {
    const picture = optionPictures?.[at];
    if (tidy(option) || !picture) return tidy(option);
    const isTelling = optionPictures.every(
      (other) => other === picture || other?.description !== picture.description,
    );
    return (isTelling && tidy(picture.description)) || nativeText('numberedPicture', { number: at + 1 });
  });
}

function described({ image, description, count }: Picture, fallback: string): Picture {
  return { image, description: tidy(description) || fallback, ...(count === undefined ? {} : { count }) };
}

/** A draft in the shape of a question, whether or not it can be played. */
export function partialQuestion(draft: Draft): Skipped['found'] {
  const { id, level, picture, keepOrder } = draft;
  const options = optionTexts(draft);
  const optionPictures = options.flatMap((option, at) => {
    const shown = options.indexOf(option) === at && draft.optionPictures?.[at];
    return shown ? [{ option, ...described(shown, option) }] : [];
  });
  const explanation = tidy(draft.explanation ?? '');
  const [answer, second] = new Set(draft.right ?? (draft.back ? [draft.back] : []));
  return {
    ...(id !== undefined && { id }),
    ...(level !== undefined && { level }),
    question: tidy(draft.question),
    ...(picture && { picture: described(picture, nativeText('undescribedPicture')) }),
    options: [...new Set(options.length === 0 && answer ? [answer] : options)].filter(Boolean),
    ...(optionPictures.length > 0 && { optionPictures }),
    ...(keepOrder && { keepOrder }),
    ...(answer && second === undefined && { answer }),
    ...(explanation && { explanation }),
  };
}

/** The playable question, or the reason there is none. */
export function toQuestion(draft: Draft, images = new Map<string, string>()): Question | string {
  if (draft.problem) return draft.problem;
  const count = new Set(draft.right).size;
  if (count > 1) return t('skipped.severalRight', { count });
  const { answer, ...found } = partialQuestion(draft);
  if (!answer) return nativeText('noAnswer');
  // Of two options with one text only the first is kept, and its picture may be the wrong one's.
  const repeated = firstRepeat(draft.options);
  if (repeated && found.optionPictures) return nativeText('repeatedOption', { option: repeated });
  const question = { ...found, answer };
  const missing = picturesOf(question).find(({ image }) =>
    isBuiltIn(image)
      ? !own(builtIn, image.slice(BUILT_IN.length))
      : !IMAGE_ADDRESS.test(images.get(image) ?? ''),
  );
  return (
    questionProblem(question) ?? (missing ? nativeText('missingImage', { image: missing.image }) : question)
  );
}
