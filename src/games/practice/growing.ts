import { itemOf } from '../../../machines/practice/cards.ts';
import type { FactCard, PracticeState } from '../../../machines/practice/state.ts';
import { FULL_BLOOM, growthOf, type TimesRight } from '../../progress/growth.ts';

/** The bed that a fact is shown to come from. Where a factor is being asked for, it is the other one's. */
export function tableOf({ factors, form }: FactCard, chosen: number[]): number {
  return form ? factors[0] : (chosen.find((table) => factors.includes(table)) ?? Math.max(...factors));
}

/** How far a fact will have grown once the round so far is on record. */
export function growthInRound(timesRight: TimesRight, { answers }: PracticeState, card: FactCard): number {
  const gained = answers.filter(({ item, right }) => right && item === itemOf(card)).length;
  return Math.min(growthOf(timesRight, card.factors) + gained, FULL_BLOOM);
}
