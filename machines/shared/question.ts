import * as v from 'valibot';
import { MAX_OPTIONS, MAX_PICTURE_COUNT, MIN_OPTIONS, QUIZ_LEVELS, type Question } from './deck.ts';
import { listOf, wholeNumber } from './save.ts';

export const pictureSchema = v.object({
  image: v.string(),
  description: v.string(),
  count: v.optional(wholeNumber(1, MAX_PICTURE_COUNT)),
});

export const questionSchema: v.GenericSchema<Question> = v.pipe(
  v.object({
    id: v.optional(v.string()),
    level: v.optional(v.picklist(QUIZ_LEVELS)),
    question: v.string(),
    picture: v.optional(pictureSchema),
    options: listOf(v.string(), MIN_OPTIONS, MAX_OPTIONS),
    optionPictures: v.optional(v.array(v.object({ ...pictureSchema.entries, option: v.string() }))),
    keepOrder: v.optional(v.boolean()),
    answer: v.string(),
    explanation: v.optional(v.string()),
  }),
  v.check(({ options, answer }) => options.includes(answer), 'The answer is not among the options'),
);

/** What labels each option, in order. */
export const OPTION_LETTERS = [...'ABCDEFGH'];
