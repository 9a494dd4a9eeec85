import { at } from '../shared/list.ts';
import { cardInPlay, isRight, itemOf, wasRight } from './cards.ts';
import type { Clock, PracticeState } from './state.ts';

// The rules of Beat the clock. Every limit is a whole number of seconds, since that is when the runner ticks.

export const CLOCK_QUESTIONS = 25;
/** Long enough to see a tick, or to read the right answer. */
const BREATH_MS = { right: 1000, missed: 2000 };

type Change = Partial<PracticeState>;

/** Bests are kept for each limit and choice of tables, as in `clock:6:7,8`. No limit is 0. */
export function clockVariant({ seconds }: Clock, tables: number[]): string {
  return `clock:${seconds ?? 0}:${tables.join(',')}`;
}

/** How long is left of the question or the breath. */
export function msLeft(state: PracticeState): number {
  if (state.step === 'breath') return BREATH_MS[wasRight(state) ? 'right' : 'missed'] - state.stepMs;
  return (state.clock?.seconds ?? Infinity) * 1000 - state.stepMs;
}

export function canBeTyped(digits: string): boolean {
  return /^\d{0,3}$/.test(digits);
}

export function answer(state: PracticeState, given: number | null): Change {
  const card = cardInPlay(state);
  const right = isRight(card, given);
  const index = at(state.queue, 0);
  return {
    ...(right ? { solved: [...state.solved, index] } : { misses: [...state.misses, index] }),
    answers: [...state.answers, { item: itemOf(card), right, ms: state.stepMs }],
    asked: state.asked + 1,
    last: { card, given },
    typed: '',
    step: 'breath',
    stepMs: 0,
  };
}

export function runOutOfTime(state: PracticeState): Change {
  const given = state.typed === '' ? null : Number(state.typed);
  return answer({ ...state, stepMs: state.stepMs + msLeft(state) }, given);
}

export function moveOn({ queue }: PracticeState): Change {
  return queue.length > 1 ? { queue: queue.slice(1), step: 'ask', stepMs: 0 } : { step: 'done' };
}
