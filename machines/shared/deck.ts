/** 1 suits a child under 5, 2 a child of 5 to 7, and 3 a child of 8 and up. */
export const QUIZ_LEVELS = [1, 2, 3] as const;
export type QuizLevel = (typeof QUIZ_LEVELS)[number];

export interface Picture {
  /** `builtin:cow`, or the name of one of the deck's `images`. In storage that name is the image's hash. */
  image: string;
  /** What it shows, for those who cannot see it. */
  description: string;
  /** Shows the image this many times over, to be counted. */
  count?: number;
}

export interface OptionPicture extends Picture {
  /** The text of its option. Where that is also the description, the picture stands alone. */
  option: string;
}

export interface Question {
  /** Left out where it follows from the wording: see question-ids.ts. */
  id?: string;
  /** A question with no level suits everyone. */
  level?: QuizLevel;
  question: string;
  picture?: Picture;
  /** Two to eight, all different. */
  options: string[];
  optionPictures?: OptionPicture[];
  /** The options are never shuffled. */
  keepOrder?: boolean;
  /** The text of the right option. */
  answer: string;
  explanation?: string;
}

/** A deck as its native file holds it. */
export interface Deck {
  version: 1 | 2;
  category: string;
  /** A BCP 47 tag, such as `pt-BR`. */
  language?: string;
  questions: Question[];
  /** `data:` addresses by name. A stored deck has none: its images have a store of their own. */
  images?: Record<string, string>;
}

export const MIN_OPTIONS = 2;
export const MAX_OPTIONS = 8;
export const MAX_QUESTIONS = 20_000;
export const MAX_PICTURE_COUNT = 10;
