import { dealOptions } from '../shared/deal-options.ts';
import type { Deck, Question } from '../shared/deck.ts';
import { at, range, sum } from '../shared/list.ts';
import { identified } from '../shared/question-ids.ts';
import { shuffle, type Random } from '../shared/random.ts';
import type { Seat } from '../shared/seats.ts';
import { drawHands, type Contestant } from './draw.ts';

export const MAX_SEATS = 4;

export const LENGTHS = ['five', 'short', 'whole'] as const;
export type Length = (typeof LENGTHS)[number];

const MOST_EACH: Record<Length, number> = { five: 5, short: 10, whole: Infinity };

const PACK_SIZE = 100;

/** What starts the `deckId` of questions that came in a challenge, from a deck that is not here. */
export const BORROWED = 'borrowed-';

/** What a round was made from, so that another like it can be. */
interface Round {
  deckId: string;
  category: string;
  language?: string;
  length: Length;
  /** One for each seat. */
  contestants: Contestant[];
}

export interface TriviaOptions extends Round {
  /** The questions to draw from. For a retry, those of the round that it follows. */
  pool: Question[];
  /** Makes it a retry, which asks each seat just these. */
  misses?: Question[][];
}

export interface TriviaState {
  /** A retry is a second go at missed questions, and stays out of the score table and of accuracy. */
  round: Round & { isRetry: boolean };
  seats: Seat[];
  random: Random;
  /** As it stood before any options were dealt, so that a challenge can deal them again. Older saves lack it. */
  firstRandom?: Random;
  /** The seat that goes first. */
  starter: number;
  /** How many questions each seat has. They differ only in a retry. */
  shares: number[];
  /** Those unpacked so far, in the order they are asked, each with its options as its deck has them. */
  questions: Question[];
  /**
   * The rest of a long round, as packs of JSON. The state is stored after every tap, and a few long strings
   * are copied far faster than thousands of objects.
   */
  packs: string[];
  /** In a retry, the packs of the whole round that it follows, for Play again if the deck has gone. */
  wholeRound: string[];
  /** For each question answered, which of those options was picked. */
  picks: number[];
  /** The question on show. After the last, it is the number of questions. */
  position: number;
  /** That question's options as dealt. They are dealt in their turn, so a long round starts at once. */
  shown: string[];
}

export interface Reply {
  seat: number;
  question: Question;
  picked: string;
  right: boolean;
}

/** How many questions each gets, where nobody is spared any. */
export function shareOf(length: Length, deckSize: number, seats: number): number {
  return Math.min(MOST_EACH[length], Math.max(1, Math.floor(deckSize / seats)));
}

export function roundOptions(
  deckId: string,
  { category, language, questions }: Deck,
  length: Length,
  contestants: Contestant[],
): TriviaOptions {
  return { deckId, category, ...(language && { language }), length, contestants, pool: questions };
}

function withoutRepeats(questions: Question[]): Question[] {
  return [...new Map(identified(questions).map((question) => [question.id, question])).values()];
}

export function pack(questions: Question[]): string[] {
  return range(Math.ceil(questions.length / PACK_SIZE)).map((index) =>
    JSON.stringify(questions.slice(index * PACK_SIZE, (index + 1) * PACK_SIZE)),
  );
}

export function unpack(packs: string[]): Question[] {
  return packs.flatMap((each) => JSON.parse(each) as Question[]);
}

/** The seat of each of the first `count` questions. Turns go round, past anyone whose share is used up. */
export function turnOrder(
  { shares, starter }: Pick<TriviaState, 'shares' | 'starter'>,
  count: number,
): number[] {
  const order: number[] = [];
  for (let turn = 0; order.length < count; turn++) {
    const seat = (starter + turn) % shares.length;
    if (Math.floor(turn / shares.length) < at(shares, seat)) order.push(seat);
  }
  return order;
}

/** Short codes name these rounds by their seed, so what it draws from a given pool never changes. */
export function deal(options: TriviaOptions, seats: Seat[], seeded: Random, starter: number): TriviaState {
  const { pool, misses, ...round } = options;
  const [shuffled, random] = shuffle(seeded, withoutRepeats(pool));
  const hands = misses ?? drawHands(shuffled, round.contestants, MOST_EACH[round.length]);
  const shares = hands.map(({ length }) => length);
  const left = hands.map((hand) => [...hand].reverse());
  const asked = turnOrder({ shares, starter }, sum(shares)).flatMap((seat) => at(left, seat).pop() ?? []);
  const dealt = {
    round: { ...round, isRetry: misses !== undefined },
    seats,
    random,
    firstRandom: random,
    starter,
    shares,
    questions: [],
    packs: pack(asked),
    wholeRound: misses ? pack(pool) : [],
    picks: [],
    position: 0,
    shown: [],
  };
  return turnTo(dealt, 0);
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

export function totalOf({ shares }: TriviaState): number {
  return sum(shares);
}

export function isOver(state: TriviaState): boolean {
  return state.position === totalOf(state);
}

export function isLastQuestion(state: TriviaState): boolean {
  return state.position === totalOf(state) - 1;
}

export function isDecided(state: TriviaState): boolean {
  return state.picks.length === totalOf(state);
}

interface Turn {
  seat: number;
  /** Among that seat's own questions, counted from 1. */
  number: number;
  total: number;
}

/** It stays on the last question once the round is over. */
export function turnOf(state: TriviaState): Turn {
  const order = turnOrder(state, Math.min(state.position + 1, totalOf(state)));
  const seat = at(order, order.length - 1);
  const number = order.filter((other) => other === seat).length;
  return { seat, number, total: at(state.shares, seat) };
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

/** Whether the question on show has been answered rightly. */
export function wasRight({ questions, picks, position }: TriviaState): boolean {
  const { options, answer } = at(questions, position);
  return picks[position] === options.indexOf(answer);
}

/** Every answer so far, or those of one seat. */
export function repliesOf(state: TriviaState, only?: number): Reply[] {
  return turnOrder(state, state.picks.length).flatMap((seat, position) => {
    if (seat !== (only ?? seat)) return [];
    const question = at(state.questions, position);
    const picked = at(question.options, at(state.picks, position));
    return { seat, question, picked, right: picked === question.answer };
  });
}

export function missesOf(state: TriviaState, seat?: number): Reply[] {
  return repliesOf(state, seat).filter(({ right }) => !right);
}

export function scoreOf(state: TriviaState, seat: number): number {
  return repliesOf(state, seat).filter(({ right }) => right).length;
}

/** The seats with the most right. */
export function leadersOf(state: TriviaState): number[] {
  const scores = state.seats.map((_, seat) => scoreOf(state, seat));
  return range(scores.length).filter((seat) => scores[seat] === Math.max(...scores));
}

/** The whole round over again, also after a retry of part of it. */
export function sameRoundOptions(state: TriviaState): TriviaOptions {
  const { isRetry, ...round } = state.round;
  return { ...round, pool: isRetry ? unpack(state.wholeRound) : allQuestions(state) };
}

export function retryOptions(state: TriviaState): TriviaOptions {
  const misses = state.seats.map((_, seat) => missesOf(state, seat).map(({ question }) => question));
  return { ...sameRoundOptions(state), misses };
}
