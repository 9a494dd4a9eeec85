import type { Deck, Question } from '../shared/deck.ts';
import { at, range } from '../shared/list.ts';
import { dealOptions } from '../shared/deal-options.ts';
import { shuffle, type Random } from '../shared/random.ts';
import type { Seat } from '../shared/seats.ts';

export const LENGTHS = ['short', 'whole'] as const;
export type Length = (typeof LENGTHS)[number];

const SHORT_ROUND = 10;

const PACK_SIZE = 100;

/** What a round was made from, so that another like it can be. */
interface Round {
  deckId: string;
  category: string;
  length: Length;
  /** A second go at missed questions. It asks them all, and stays out of the score table and of accuracy. */
  isRetry: boolean;
}

export interface TriviaOptions extends Round {
  /** The questions to draw from. */
  pool: Question[];
}

export interface TriviaState {
  round: Round;
  seats: Seat[];
  random: Random;
  /** How many questions the round has. */
  total: number;
  /** Those unpacked so far, in the order they are asked, each with its options as its deck has them. */
  questions: Question[];
  /**
   * The rest of a long round, as packs of JSON. The state is stored after every tap, and a few long strings
   * are copied far faster than thousands of objects.
   */
  packs: string[];
  /** For each question answered, which of those options was picked. */
  picks: number[];
  /** The question on show. After the last, it is the number of questions. */
  position: number;
  /** That question's options as dealt. They are dealt in their turn, so a long round starts at once. */
  shown: string[];
}

interface Reply {
  question: Question;
  picked: string;
  right: boolean;
}

export function roundSize(length: Length, deckSize: number): number {
  return length === 'short' ? Math.min(SHORT_ROUND, deckSize) : deckSize;
}

export function roundOptions(deckId: string, { category, questions }: Deck, length: Length): TriviaOptions {
  return { deckId, category, length, isRetry: false, pool: questions };
}

function withoutRepeats(questions: Question[]): Question[] {
  return [...new Map(questions.map((one) => [`${one.question}\n${one.answer}`, one])).values()];
}

export function deal({ pool, ...round }: TriviaOptions, seats: Seat[], seeded: Random): TriviaState {
  const [shuffled, random] = shuffle(seeded, withoutRepeats(pool));
  const total = round.isRetry ? shuffled.length : roundSize(round.length, shuffled.length);
  const packs = range(Math.ceil(total / PACK_SIZE)).map((pack) =>
    JSON.stringify(shuffled.slice(pack * PACK_SIZE, Math.min(total, (pack + 1) * PACK_SIZE))),
  );
  return turnTo({ round, seats, random, total, questions: [], packs, picks: [], position: 0, shown: [] }, 0);
}

function unpack(packs: string[]): Question[] {
  return packs.flatMap((pack) => JSON.parse(pack) as Question[]);
}

export function allQuestions({ questions, packs }: TriviaState): Question[] {
  return [...questions, ...unpack(packs)];
}

export function turnTo(state: TriviaState, position: number): TriviaState {
  const { questions, packs } = state;
  const question = questions[position];
  if (!question && packs.length > 0) {
    const more = unpack(packs.slice(0, 1));
    return turnTo({ ...state, questions: [...questions, ...more], packs: packs.slice(1) }, position);
  }
  if (!question) return { ...state, position, shown: [] };
  const [{ options: shown }, random] = dealOptions(state.random, question);
  return { ...state, position, shown, random };
}

export function isOver({ position, total }: TriviaState): boolean {
  return position === total;
}

export function isLastQuestion({ position, total }: TriviaState): boolean {
  return position === total - 1;
}

/** Counted from 1. It stays on the last question once the round is over. */
export function questionNumber({ position, total }: TriviaState): number {
  return Math.min(position + 1, total);
}

/** The question on show, with its options as dealt. */
export function currentQuestion({ questions, position, shown }: TriviaState): Question {
  return { ...at(questions, position), options: shown };
}

/** Which of the options on show was chosen; null until one is. */
export function chosenOption({ questions, position, picks, shown }: TriviaState): number | null {
  const pick = picks[position];
  return pick === undefined ? null : shown.indexOf(at(at(questions, position).options, pick));
}

export function choose(state: TriviaState, option: number): TriviaState {
  const pick = at(state.questions, state.position).options.indexOf(at(state.shown, option));
  return { ...state, picks: [...state.picks, pick] };
}

export function replyAt({ questions, picks }: TriviaState, position: number): Reply {
  const question = at(questions, position);
  const picked = at(question.options, at(picks, position));
  return { question, picked, right: picked === question.answer };
}

export function repliesOf(state: TriviaState): Reply[] {
  return state.picks.map((_, position) => replyAt(state, position));
}

export function missesOf(state: TriviaState): Reply[] {
  return repliesOf(state).filter(({ right }) => !right);
}

export function scoreOf(state: TriviaState): number {
  return state.picks.length - missesOf(state).length;
}

/** Another round from the deck as it is now, or the same questions again if the deck has gone. */
export function playAgainOptions(state: TriviaState, deck: Deck | undefined): TriviaOptions {
  const { round } = state;
  return deck ? roundOptions(round.deckId, deck, round.length) : { ...round, pool: allQuestions(state) };
}

export function retryOptions(state: TriviaState): TriviaOptions {
  return { ...state.round, isRetry: true, pool: missesOf(state).map(({ question }) => question) };
}
