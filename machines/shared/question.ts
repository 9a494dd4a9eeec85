import * as v from 'valibot';
import { MAX_OPTIONS, MIN_OPTIONS, type Question } from './deck.ts';
import { listOf } from './save.ts';

export const questionSchema: v.GenericSchema<Question> = v.pipe(
  v.object({
    question: v.string(),
    options: listOf(v.string(), MIN_OPTIONS, MAX_OPTIONS),
    answer: v.string(),
    explanation: v.optional(v.string()),
  }),
  v.check(({ options, answer }) => options.includes(answer), 'The answer is not among the options'),
);

/** What labels each option, in order. */
export const OPTION_LETTERS = [...'ABCDEFGH'];
