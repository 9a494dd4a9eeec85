import { at, range } from '../shared/list.ts';
import { isAnswered, itemOf } from './cards.ts';
import type { Card, PracticeState, Rung } from './state.ts';

// The probe finds a child's level by climbing from easy facts to hard ones. It stays on the first rung that is not
// plainly known, so it never asks a child anything that lies further off than their next step.

const FEWEST_RIGHT = 2;

/**
 * Whether facts of one difficulty need no teaching, given which were right at first sight, in order. It is
 * shown as soon as two are right, and more are right than wrong.
 */
export function arePlainlyKnown(firstSights: boolean[]): boolean {
  return firstSights.some((_, latest) => {
    const right = firstSights.slice(0, latest + 1).filter(Boolean).length;
    return right >= FEWEST_RIGHT && right > (latest + 1) / 2;
  });
}

/** The indexes of the cards on these rungs. */
export function cardsOn(rungs: Rung[], cards: Card[]): number[] {
  const items = rungs.flatMap((rung) => rung.items);
  return range(cards.length).filter((index) => items.includes(itemOf(at(cards, index))));
}

/** Once a rung is passed, the rest of it is skipped for the next. Past the top, what was skipped fills the round. */
export function climb(state: PracticeState): PracticeState {
  const { probe, passed, cards, answers } = state;
  const rung = probe[passed];
  if (!rung) return state;
  const firstSights = answers.filter(({ item }) => rung.items.includes(item)).map(({ right }) => right);
  if (!arePlainlyKnown([...rung.earlier, ...firstSights])) return state;

  const next = probe[passed + 1];
  const onRungs = cardsOn(probe, cards);
  const others = state.queue.filter((index) => !onRungs.includes(index));
  const ahead = next ? [...cardsOn([next], cards), ...others] : [...others, ...onRungs.reverse()];
  const queue = ahead.filter((index) => !isAnswered(state, index));
  // A miss comes back when it was promised.
  state.queue.forEach((index, place) => {
    if (isAnswered(state, index)) queue.splice(place, 0, index);
  });
  return { ...state, queue, passed: passed + 1 };
}
