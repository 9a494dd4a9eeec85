import * as v from 'valibot';
import { MAX_QUESTIONS, QUIZ_LEVELS } from '../shared/deck.ts';
import { questionSchema } from '../shared/question.ts';
import { listOf, randomSchema, saveParser, seatSchema, wholeNumber } from '../shared/save.ts';
import {
  allQuestions,
  isOver,
  LENGTHS,
  MAX_SEATS,
  pack,
  totalOf,
  unpack,
  type TriviaState,
} from './rules.ts';

export const levelSchema = v.picklist([...QUIZ_LEVELS, 'all']);

function seatsFit({ seats, shares, starter, round }: TriviaState): boolean {
  return (
    shares.length === seats.length && round.contestants.length === seats.length && starter < seats.length
  );
}

function hasEveryQuestion(state: TriviaState): boolean {
  const total = totalOf(state);
  return (
    total > 0 &&
    (isOver(state) || state.position < state.questions.length) &&
    v.is(listOf(questionSchema, total), allQuestions(state)) &&
    v.is(listOf(questionSchema, Number(state.round.isRetry), MAX_QUESTIONS), unpack(state.wholeRound))
  );
}

function picksFit({ questions, picks, position }: TriviaState): boolean {
  return (
    (picks.length === position || picks.length === position + 1) &&
    picks.every((pick, index) => questions[index]?.options[pick] !== undefined)
  );
}

function showsItsOptions({ questions, position, shown }: TriviaState): boolean {
  const options = questions[position]?.options ?? [];
  return options.length === shown.length && options.every((option) => shown.includes(option));
}

const isPlayable = (state: TriviaState): boolean =>
  [seatsFit, hasEveryQuestion, picksFit, showsItsOptions].every((holds) => holds(state));

const roundSinceVersion1 = {
  deckId: v.string(),
  category: v.string(),
  length: v.picklist(LENGTHS),
  isRetry: v.boolean(),
};

const sinceVersion1 = {
  seats: listOf(seatSchema, 1, MAX_SEATS),
  random: randomSchema,
  questions: v.array(questionSchema),
  packs: v.array(v.string()),
  picks: v.array(wholeNumber()),
  position: wholeNumber(),
  shown: v.array(v.string()),
};

const version2: v.GenericSchema<unknown, TriviaState> = v.object({
  ...sinceVersion1,
  round: v.object({
    ...roundSinceVersion1,
    language: v.optional(v.string()),
    contestants: v.array(v.object({ level: levelSchema, isUnderFive: v.optional(v.boolean()) })),
  }),
  firstRandom: v.optional(randomSchema),
  starter: wholeNumber(),
  shares: v.array(wholeNumber(0, MAX_QUESTIONS)),
  wholeRound: v.array(v.string()),
});

/** It has one seat and no levels. A retry kept nothing of its round but its own questions. */
const version1: v.GenericSchema<unknown, TriviaState> = v.pipe(
  v.object({ ...sinceVersion1, round: v.object(roundSinceVersion1), total: wholeNumber(1, MAX_QUESTIONS) }),
  v.transform(({ round, total, ...state }) => ({
    ...state,
    round: { ...round, contestants: [{ level: 'all' as const }] },
    starter: 0,
    shares: [total],
    wholeRound: round.isRetry ? [...pack(state.questions), ...state.packs] : [],
  })),
);

export const parse = saveParser({
  1: v.pipe(version1, v.check(isPlayable)),
  2: v.pipe(version2, v.check(isPlayable)),
});
