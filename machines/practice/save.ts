import * as v from 'valibot';
import { questionSchema } from '../shared/question.ts';
import { answerSchema, listOf, randomSchema, saveParser, seatSchema, wholeNumber } from '../shared/save.ts';
import { timesTablesSchema } from '../shared/times-tables.ts';
import { itemOf } from './cards.ts';
import { canBeTyped } from './clock.ts';
import { ROUND_MS } from './rules.ts';
import { FORMS, SUBJECTS, type PracticeState } from './state.ts';

const factor = wholeNumber(1, 12);
const indexes = v.array(wholeNumber());

const card = v.union([
  v.object({
    kind: v.literal('fact'),
    factors: v.tuple([factor, factor]),
    form: v.optional(v.picklist(FORMS)),
  }),
  v.object({
    kind: v.literal('question'),
    item: v.string(),
    question: questionSchema,
    language: v.optional(v.string()),
  }),
]);

function isPlayable({ cards, queue, misses, solved, answers, step, last, clock }: PracticeState): boolean {
  const items = cards.map(itemOf);
  return (
    queue.length > 0 &&
    [...queue, ...misses, ...solved].every((index) => index < cards.length) &&
    answers.every(({ item }) => items.includes(item)) &&
    (step === 'ask' || step === 'done' || (last !== null && step === (clock ? 'breath' : 'review'))) &&
    (clock === null || cards.every(({ kind }) => kind === 'fact'))
  );
}

const sinceVersion1 = {
  seats: listOf(seatSchema, 1),
  subject: v.picklist(SUBJECTS),
  cards: v.array(card),
  random: randomSchema,
  queue: indexes,
  misses: indexes,
  solved: indexes,
  answers: v.array(answerSchema),
  last: v.nullable(v.object({ card, given: v.nullable(wholeNumber()) })),
  step: v.picklist(['ask', 'review', 'breath', 'done']),
  playedMs: wholeNumber(0, ROUND_MS),
};

const version2: v.GenericSchema<unknown, PracticeState> = v.object({
  ...sinceVersion1,
  tables: timesTablesSchema,
  probe: v.array(v.object({ items: v.array(v.string()), earlier: v.array(v.boolean()) })),
  passed: wholeNumber(),
  clock: v.nullable(v.object({ seconds: v.nullable(wholeNumber(1, ROUND_MS / 1000)) })),
  asked: wholeNumber(),
  mostAsked: v.nullable(wholeNumber(1)),
  typed: v.pipe(v.string(), v.check(canBeTyped)),
  stepMs: wholeNumber(0, ROUND_MS),
});

/** It lasts its two minutes, however many questions that is. */
const version1: v.GenericSchema<unknown, PracticeState> = v.pipe(
  v.object(sinceVersion1),
  v.transform((state) => ({
    ...state,
    tables: [],
    probe: [],
    passed: 0,
    clock: null,
    asked: state.answers.length,
    mostAsked: null,
    typed: '',
    stepMs: 0,
  })),
);

export const parse = saveParser({
  1: v.pipe(version1, v.check(isPlayable)),
  2: v.pipe(version2, v.check(isPlayable)),
});
