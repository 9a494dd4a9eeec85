import { QUIZ_LEVELS, type Deck, type Picture, type QuizLevel } from '../../machines/shared/deck.ts';
import { distinctPictures } from '../../machines/shared/pictures.ts';

/** What a menu needs to know of a deck without opening it. */
export interface DeckFacts {
  category: string;
  /** How many questions it has. */
  size: number;
  /** The levels that its questions have. */
  levels: QuizLevel[];
  /** How many different pictures it has. */
  pictures: number;
  /** Its first picture. */
  cover?: Picture;
  /** Most of its questions have a picture for every option. */
  needsNoReading: boolean;
}

export function factsOf({ category, questions }: Deck): DeckFacts {
  const pictures = distinctPictures(questions);
  const byEye = questions.filter(({ options, optionPictures }) => optionPictures?.length === options.length);
  return {
    category,
    size: questions.length,
    levels: QUIZ_LEVELS.filter((level) => questions.some((question) => question.level === level)),
    pictures: pictures.length,
    cover: pictures[0],
    needsNoReading: 2 * byEye.length > questions.length,
  };
}

/** A deck that ships with the app, as the build lists it in `virtual:decks`. */
export interface BuiltInDeck extends DeckFacts {
  /** The file's name without its ending. Scores refer to a deck by it. */
  id: string;
  /** The native file to fetch, in the language on screen. */
  url: string;
}
