import * as v from 'valibot';
import { dealOptions } from '../../../machines/shared/deal-options.ts';
import { MAX_OPTIONS, MAX_QUESTIONS, type Question } from '../../../machines/shared/deck.ts';
import { at } from '../../../machines/shared/list.ts';
import { picturesOf } from '../../../machines/shared/pictures.ts';
import { identified } from '../../../machines/shared/question-ids.ts';
import { questionSchema } from '../../../machines/shared/question.ts';
import { listOf, wholeNumber } from '../../../machines/shared/save.ts';
import {
  allQuestions,
  LENGTHS,
  turnOrder,
  totalOf,
  type TriviaState,
} from '../../../machines/trivia/rules.ts';
import { photosSchema } from '../../challenges/photos.ts';
import { LONGEST_TEXT } from '../../quiz-files/limits.ts';
import { checkNativeDeck } from '../../quiz-files/native.ts';

const text = v.pipe(v.string(), v.maxLength(LONGEST_TEXT));

const areDifferent = (items: unknown[]): boolean => new Set(items).size === items.length;

function wordsOf(question: Question): string[] {
  const { options, explanation = '' } = question;
  return [question.question, ...options, explanation, ...picturesOf(question).flatMap(Object.values)];
}

/** It names its questions, so that each device asks them in its own words. */
const builtInDeal = v.object({
  length: v.picklist(LENGTHS),
  deckId: text,
  asked: v.pipe(
    listOf(
      v.object({
        id: text,
        /** The places that its options have in the deck, in the order shown. Empty if they stay as they are. */
        order: v.pipe(
          listOf(wholeNumber(), 0, MAX_OPTIONS),
          v.check((order) => order.every((_, place) => order.includes(place))),
        ),
      }),
      1,
      MAX_QUESTIONS,
    ),
    v.check((asked) => areDifferent(asked.map(({ id }) => id))),
  ),
});

/** It holds its questions, each with its options in the order shown. */
const carriedDeal = v.pipe(
  v.object({
    length: v.picklist(LENGTHS),
    category: text,
    language: v.optional(text),
    questions: listOf(questionSchema, 1, MAX_QUESTIONS),
    photos: photosSchema,
  }),
  v.check(
    ({ category, language, questions }) => checkNativeDeck({ version: 2, category, language, questions }).ok,
  ),
  v.check(({ questions }) =>
    questions.flatMap(wordsOf).every((words) => String(words).length <= LONGEST_TEXT),
  ),
  v.check(({ questions }) => areDifferent(identified(questions).map(({ id }) => id))),
);

export type BuiltInDeal = v.InferOutput<typeof builtInDeal>;
export type CarriedDeal = v.InferOutput<typeof carriedDeal>;
export type Deal = BuiltInDeal | CarriedDeal;

export const dealSchema: v.GenericSchema<unknown, Deal> = v.union([builtInDeal, carriedDeal]);

/** One seat's questions, with their options as they were shown. An older save gives them in another order. */
export function askedOf(state: TriviaState, seat: number): Question[] {
  const seats = turnOrder(state, totalOf(state));
  let random = state.firstRandom ?? state.random;
  return allQuestions(state).flatMap((question, position) => {
    const [shown, next] = dealOptions(random, question);
    random = next;
    return at(seats, position) === seat ? [shown] : [];
  });
}

/** As a `BuiltInDeal` has it. */
export function orderOf(shown: number[]): number[] {
  return shown.every((place, index) => place === index) ? [] : shown;
}
