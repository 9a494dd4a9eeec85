import type { Deck, Question } from '../../machines/shared/deck.ts';
import { identified } from '../../machines/shared/question-ids.ts';
import { checkNativeDeck } from '../quiz-files/native.ts';

/** A question's words. Its level and pictures stay, and its options are in the same order as the original's. */
interface Wording extends Pick<Question, 'question' | 'options' | 'answer' | 'explanation'> {
  /** The description of the question's own picture. */
  picture?: string;
}

/** A file in `languages/<tag>/decks/`. */
export interface DeckTranslation {
  category: string;
  /** By id, so that a child's history and a challenge's code mean the same question in every language. */
  questions: Record<string, Wording>;
}

function reworded(original: Question, { picture: description, ...wording }: Wording): Question {
  const { id, options, answer, picture, optionPictures } = original;
  const translated = (option: string): string => wording.options[options.indexOf(option)] ?? option;
  if (wording.options.length !== options.length) throw new Error(`"${id}" needs ${options.length} options.`);
  if (wording.answer !== translated(answer))
    throw new Error(`The answer of "${id}" must be its option number ${options.indexOf(answer) + 1}.`);
  return {
    ...original,
    ...wording,
    picture: picture && { ...picture, description: description ?? picture.description },
    optionPictures: optionPictures?.map((each) => ({
      ...each,
      option: translated(each.option),
      description: translated(each.description),
    })),
  };
}

/** A question that the translation lacks stays as it is. It throws if the result is no sound deck. */
export function translatedDeck(deck: Deck, tag: string, { category, questions }: DeckTranslation): Deck {
  const wordings = new Map(Object.entries(questions));
  const check = checkNativeDeck({
    ...deck,
    version: 2,
    category,
    language: tag,
    questions: identified(deck.questions).map((question) => {
      const wording = wordings.get(question.id);
      return wording ? reworded(question, wording) : question;
    }),
  });
  if (!check.ok) throw new Error(check.problem);
  return check.deck;
}
