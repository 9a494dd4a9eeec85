import { factItem } from '../shared/items.ts';
import { at } from '../shared/list.ts';
import type { Card, PracticeState } from './state.ts';

/** A fact is one item, in whichever form it is asked. */
export function itemOf(card: Card): string {
  return card.kind === 'fact' ? factItem(...card.factors) : card.item;
}

export function isRight(card: Card, given: number | null): boolean {
  if (card.kind === 'question')
    return given !== null && card.question.options[given] === card.question.answer;
  const [a, b] = card.factors;
  return given === (card.form ? b : a * b);
}

export function isAnswer(card: Card, given: number): boolean {
  const limit = card.kind === 'fact' ? Infinity : card.question.options.length;
  return Number.isSafeInteger(given) && given >= 0 && given < limit;
}

/** The same card, put another way. A division keeps its divisor, which may be the table that was chosen. */
export function turnedRound(card: Card): Card {
  if (card.kind === 'question') return card;
  if (card.form) return { ...card, form: card.form === 'division' ? 'missingFactor' : 'division' };
  return { ...card, factors: [card.factors[1], card.factors[0]] };
}

export function cardInPlay({ cards, queue }: PracticeState): Card {
  return at(cards, at(queue, 0));
}

/** Whether the latest answer was right; false before the first. */
export function wasRight({ last }: PracticeState): boolean {
  return last !== null && isRight(last.card, last.given);
}

/** Whether the card at this index has been answered in this round. */
export function isAnswered({ cards, answers }: PracticeState, index: number): boolean {
  const item = itemOf(at(cards, index));
  return answers.some((answer) => answer.item === item);
}
