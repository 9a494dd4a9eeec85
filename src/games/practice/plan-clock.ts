import type { Clock, PracticeOptions } from '../../../machines/practice/state.ts';
import { clockFacts, type Factors } from './clock-facts.ts';

export function clockOptions(tables: number[], clock: Clock, facts: Factors[]): PracticeOptions {
  return { subject: 'facts', tables, clock, cards: facts.map((factors) => ({ kind: 'fact', factors })) };
}

/** It takes no account of what the child knows, so that one score can be set beside another. There are no ones. */
export function planClock(tables: number[], clock: Clock, seed: number): PracticeOptions {
  return clockOptions(tables, clock, clockFacts(tables, seed));
}
