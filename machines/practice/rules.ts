import { at, range } from '../shared/list.ts';
import { seedRandom, shuffle } from '../shared/random.ts';
import type { Seat } from '../shared/seats.ts';
import type { Answer } from '../shared/summary.ts';
import { cardInPlay, isAnswered, isRight, itemOf, turnedRound, wasRight } from './cards.ts';
import { cardsOn, climb } from './probe.ts';
import type { Card, PracticeOptions, PracticeState } from './state.ts';

// A round ends at whichever of these comes first.
export const ROUND_MS = 120_000;
export const ROUND_QUESTIONS = 30;

/** How many other cards come before a missed one is asked again. */
const RETURN_AFTER = 2;
/** A card that will not stick makes way for the others. */
const MOST_TRIES_IN_A_LAP = 3;
/** Fewer cards than this are not worth going round again. */
const SMALLEST_LAP = 4;
/** How far the round has got while its last question is open. */
const NEARLY_DONE = 1 - 1 / ROUND_QUESTIONS;

type Change = Partial<PracticeState>;

const wasNeverMissed = ({ right, missedLater }: Answer): boolean => right && !missedLater;

/** How many cards were right every time that they were asked. */
export function scoreOf({ answers }: PracticeState): number {
  return answers.filter(wasNeverMissed).length;
}

/** One card for each item that was missed at any try, in the order they were met. */
export function cardsMissed({ answers, cards }: PracticeState): Card[] {
  const items = new Set(answers.filter((answer) => !wasNeverMissed(answer)).map(({ item }) => item));
  return [...items].flatMap((item) => cards.find((card) => itemOf(card) === item) ?? []);
}

/** How many cards were missed, and were right when they were last asked. */
export function countPutRight(state: PracticeState): number {
  return state.solved.length - scoreOf(state);
}

/** The cards that have come up so far, by their index, in the order they were met. */
export function cardsMet(state: PracticeState): number[] {
  const { cards, answers, queue, clock } = state;
  if (clock) return range(at(queue, 0) + 1);
  const answered = answers.map(({ item }) => cards.findIndex((card) => itemOf(card) === item));
  return state.step === 'ask' ? [...new Set([...answered, at(queue, 0)])] : answered;
}

export function begin(options: PracticeOptions, seats: Seat[], seed: number): PracticeState {
  const { subject, cards, tables = [], probe = [], clock = null } = options;
  const waiting = cardsOn(probe.slice(1), cards);
  return {
    seats,
    subject,
    tables,
    probe,
    passed: 0,
    clock,
    cards,
    random: seedRandom(seed),
    queue: range(cards.length).filter((index) => !waiting.includes(index)),
    misses: [],
    solved: [],
    answers: [],
    asked: 0,
    mostAsked: clock ? cards.length : ROUND_QUESTIONS,
    typed: '',
    last: null,
    step: 'ask',
    stepMs: 0,
    playedMs: 0,
  };
}

export function tick({ playedMs, stepMs }: PracticeState, ms: number): Change {
  return { playedMs: Math.min(playedMs + ms, ROUND_MS), stepMs: Math.min(stepMs + ms, ROUND_MS) };
}

/** A first try is recorded. After that, only a miss changes the record. */
function recorded({ answers, stepMs }: PracticeState, card: Card, right: boolean): Answer[] {
  const item = itemOf(card);
  if (answers.every((first) => first.item !== item)) {
    // A division takes longer, and says nothing of how quickly its product comes.
    const isTimed = card.kind === 'question' || !card.form;
    return [...answers, isTimed ? { item, right, ms: stepMs } : { item, right }];
  }
  return answers.map((first) =>
    first.item === item && first.right && !right ? { ...first, missedLater: true } : first,
  );
}

/** A right fact needs no comment, so the next is asked at once; anything else waits to be read. */
export function answer(state: PracticeState, given: number): Change {
  const index = at(state.queue, 0);
  const card = cardInPlay(state);
  const right = isRight(card, given);
  const othersSolved = state.solved.filter((other) => other !== index);
  const answered = climb({
    ...state,
    last: { card, given },
    answers: recorded(state, card, right),
    asked: state.asked + 1,
    misses: right ? state.misses : [...state.misses, index],
    solved: right ? [...othersSolved, index] : othersSolved,
    step: 'review',
    stepMs: 0,
  });
  return right && card.kind === 'fact' ? { ...answered, ...moveOn(answered) } : answered;
}

function questionsLeft({ asked, mostAsked, playedMs }: PracticeState): number {
  return playedMs >= ROUND_MS ? 0 : (mostAsked ?? Infinity) - asked;
}

export function moveOn(state: PracticeState): Change {
  if (questionsLeft(state) <= 0) return { step: 'done' };
  const justAsked = at(state.queue, 0);
  const timesMissed = state.misses.filter((index) => index === justAsked).length;
  const needsAnotherTry = !wasRight(state) && timesMissed < MOST_TRIES_IN_A_LAP;

  const next = state.queue.length > 1 ? { queue: state.queue.slice(1) } : nextLap(state);
  if (!next) return { step: 'done' };
  const queue = needsAnotherTry ? next.queue.filter((index) => index !== justAsked) : next.queue;
  if (needsAnotherTry) queue.splice(RETURN_AFTER, 0, justAsked);
  return { ...next, queue, step: 'ask', stepMs: 0 };
}

/** With time in hand the cards come again, in a new order and turned round, but for those that the probe passed. */
function nextLap(state: PracticeState): (Change & { queue: number[] }) | undefined {
  const met = range(state.cards.length).filter((index) => isAnswered(state, index));
  if (met.length < SMALLEST_LAP) return undefined;
  const passed = cardsOn(state.probe.slice(0, state.passed), state.cards);
  const worthRepeating = met.filter((index) => !passed.includes(index));
  const lap = worthRepeating.length < SMALLEST_LAP ? met : worthRepeating;

  const justAsked = at(state.queue, 0);
  const others = lap.filter((index) => index !== justAsked);
  const [queue, random] = shuffle(state.random, others);
  return { cards: state.cards.map(turnedRound), random, queue: [...queue, justAsked], misses: [] };
}

/** Whether the card just missed is among the next few, with room left in the round to ask it. */
export function comesBack(state: PracticeState): boolean {
  const soon = moveOn(state).queue?.slice(0, Math.min(RETURN_AFTER + 1, questionsLeft(state))) ?? [];
  return !wasRight(state) && soon.includes(at(state.queue, 0));
}

/** Whether the round's last answer has been given, though it may still be on show. */
export function isDecided(state: PracticeState): boolean {
  if (state.step === 'breath') return state.queue.length === 1;
  return state.step === 'done' || (state.step === 'review' && moveOn(state).step === 'done');
}

/** From 0 to 1, towards whichever end is nearest. It moves with the child's steps, and not while they think. */
export function shareDone(state: PracticeState): number {
  const { cards, queue, asked, mostAsked, playedMs, stepMs, clock } = state;
  if (isDecided(state)) return 1;
  const ofQuestions = asked / (mostAsked ?? Infinity);
  if (clock) return ofQuestions;
  if (playedMs >= ROUND_MS) return NEARLY_DONE;
  const ofOnlyLap = cards.length < SMALLEST_LAP ? 1 - queue.length / cards.length : 0;
  return Math.min(NEARLY_DONE, Math.max(ofQuestions, ofOnlyLap, (playedMs - stepMs) / ROUND_MS));
}
