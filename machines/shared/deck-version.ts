import type { Deck, Question } from './deck.ts';
import { identified } from './question-ids.ts';

const needsVersion2 = ({ id, level, picture, optionPictures, keepOrder }: Question): boolean =>
  Boolean(id ?? level ?? picture ?? (optionPictures?.length || keepOrder));

function withoutImpliedIds(questions: Question[]): Question[] {
  if (questions.every(({ id }) => id === undefined)) return questions;
  const bare = questions.map(({ id, ...question }) => question);
  const given = identified(questions);
  return identified(bare).every(({ id }, at) => id === given[at]?.id) ? bare : questions;
}

/** A deck in the lowest version that holds it, so that older readers can open all that they can play. */
export function deckOf({ category, language, questions: all, images = {} }: Omit<Deck, 'version'>): Deck {
  const questions = withoutImpliedIds(all);
  return {
    version: language || questions.some(needsVersion2) ? 2 : 1,
    category,
    ...(language ? { language } : {}),
    questions,
    ...(Object.keys(images).length > 0 ? { images } : {}),
  };
}
