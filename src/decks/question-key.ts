import type { Picture, Question } from '../../machines/shared/deck.ts';
import { optionPicture } from '../../machines/shared/pictures.ts';

const pictureKey = (picture?: Picture): unknown =>
  picture && [picture.image, picture.description, picture.count ?? 1];

/**
 * Differs wherever a person could have corrected a question, and so is stricter than `contentKey`. It leaves out the
 * id, and the order of options that will be shuffled.
 */
export function questionKey(question: Question): string {
  const { level, picture, options, keepOrder = false, answer, explanation = '' } = question;
  const shown = (keepOrder ? options : [...options].sort()).map((option) => [
    option,
    pictureKey(optionPicture(question, option)),
  ]);
  return JSON.stringify([
    level,
    question.question,
    pictureKey(picture),
    shown,
    keepOrder,
    answer,
    explanation,
  ]);
}
