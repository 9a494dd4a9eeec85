import { factItem } from '../shared/items.ts';
import { at, range } from '../shared/list.ts';
import { dealOptions } from '../shared/question.ts';
import { seedRandom, shuffle } from '../shared/random.ts';
import type { Seat } from '../shared/seats.ts';
import type { Card, PracticeOptions, PracticeState } from './state.ts';

export const ROUND_MS = 120_000;
/** How many other cards come before a missed one is asked again. */
const RETURN_AFTER = 2;
/** A card that will not stick makes way for the others. */
const MOST_TRIES_IN_A_LAP = 3;
/** Fewer cards than this are not worth going round again. */
const SMALLEST_LAP = 4;

type Change = Partial<PracticeState>;

export function itemOf(card: Card): string {
  return card.kind === 'fact' ? factItem(...card.factors) : card.item;
}

function isRight(card: Card, given: number): boolean {
  if (card.kind === 'fact') return given === card.factors[0] * card.factors[1];
  return card.question.options[given] === card.question.answer;
}

export function cardInPlay({ cards, queue }: PracticeState): Card {
  return at(cards, at(queue, 0));
}

/** Whether the latest answer was right; false before the first. */
export function wasRight({ last }: PracticeState): boolean {
  return last !== null && isRight(last.card, last.given);
}

/** How many cards were answered rightly at the first try. */
export function scoreOf({ answers }: PracticeState): number {
  return answers.filter(({ right }) => right).length;
}

/** How many cards were missed, and then answered rightly. */
export function countPutRight(state: PracticeState): number {
  return state.solved.length - scoreOf(state);
}

/** The cards that have come up so far, by their index. */
export function cardsMet({ cards, answers, queue }: PracticeState): number[] {
  const answered = new Set(answers.map(({ item }) => item));
  return range(cards.length).filter((index) => index === queue[0] || answered.has(itemOf(at(cards, index))));
}

export function isAnswer(card: Card, given: number): boolean {
  const limit = card.kind === 'fact' ? Infinity : card.question.options.length;
  return Number.isSafeInteger(given) && given >= 0 && given < limit;
}

export function begin({ subject, cards }: PracticeOptions, seats: Seat[], seed: number): PracticeState {
  let random = seedRandom(seed);
  const dealt = cards.map((card) => {
    if (card.kind === 'fact') return card;
    const [question, next] = dealOptions(random, card.question);
    random = next;
    return { ...card, question };
  });
  return {
    seats,
    subject,
    cards: dealt,
    random,
    queue: range(cards.length),
    misses: [],
    solved: [],
    answers: [],
    last: null,
    step: 'ask',
    playedMs: 0,
  };
}

export function tick({ playedMs }: PracticeState, ms: number): Change {
  return { playedMs: Math.min(playedMs + ms, ROUND_MS) };
}

/** A right product needs no comment, so the next is asked at once; anything else waits to be read. */
export function answer(state: PracticeState, given: number): Change {
  const index = at(state.queue, 0);
  const card = cardInPlay(state);
  const right = isRight(card, given);
  const item = itemOf(card);
  const isFirstTry = state.answers.every((earlier) => earlier.item !== item);
  const answered: PracticeState = {
    ...state,
    last: { card, given },
    answers: isFirstTry ? [...state.answers, { item, right }] : state.answers,
    misses: right ? state.misses : [...state.misses, index],
    solved: right && !state.solved.includes(index) ? [...state.solved, index] : state.solved,
    step: 'review',
  };
  return right && card.kind === 'fact' ? { ...answered, ...moveOn(answered) } : answered;
}

/** Whether the card just answered goes back into the queue. */
export function comesBack({ last, queue, misses, playedMs }: PracticeState): boolean {
  const timesMissed = misses.filter((index) => index === queue[0]).length;
  const wasMissed = last !== null && !isRight(last.card, last.given);
  return wasMissed && timesMissed < MOST_TRIES_IN_A_LAP && playedMs < ROUND_MS;
}

export function moveOn(state: PracticeState): Change {
  if (state.playedMs >= ROUND_MS) return { step: 'done' };
  const queue = state.queue.slice(1);
  if (comesBack(state)) queue.splice(RETURN_AFTER, 0, at(state.queue, 0));
  if (queue.length > 0) return { queue, step: 'ask' };
  return state.cards.length < SMALLEST_LAP ? { step: 'done' } : nextLap(state);
}

/** Whether the round's last answer has been given, though it may still be on show. */
export function isDecided(state: PracticeState): boolean {
  return state.step === 'done' || (state.step === 'review' && moveOn(state).step === 'done');
}

/** With time in hand, every card comes again in a new order, and each fact is turned round. */
function nextLap(state: PracticeState): Change {
  const justAsked = at(state.queue, 0);
  const others = range(state.cards.length).filter((index) => index !== justAsked);
  const [queue, random] = shuffle(state.random, others);
  const cards = state.cards.map((card): Card =>
    card.kind === 'fact' ? { ...card, factors: [card.factors[1], card.factors[0]] } : card,
  );
  return { cards, random, queue: [...queue, justAsked], misses: [], step: 'ask' };
}
