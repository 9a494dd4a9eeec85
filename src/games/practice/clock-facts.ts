import { factItem } from '../../../machines/shared/items.ts';
import { at } from '../../../machines/shared/list.ts';
import { shufflerFor, type Shuffler } from './shuffler.ts';

// Short codes name these questions by their seed, so this file never changes. To plan rounds in another way, write
// another beside it.

export type Factors = [number, number];

/** A table for each question, within the limits of England's Year 4 multiplication tables check. */
const TABLES_OF_THE_CHECK = [2, 3, 3, 4, 4, 5, 5, 6, 6, 6, 7, 7, 7, 8, 8, 8, 9, 9, 9, 10, 11, 11, 12, 12, 12];

const QUESTIONS = TABLES_OF_THE_CHECK.length;
const MULTIPLIERS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

/** One of each fact, where 3 × 8 is the same as 8 × 3. */
function distinct(questions: Factors[]): Factors[] {
  return [...new Map(questions.map((factors) => [factItem(...factors), factors])).values()];
}

/** Both factors lean on the hard tables. They are paired again until no fact comes twice. */
function likeTheCheck(shuffled: Shuffler): Factors[] {
  let questions: Factors[] = [];
  while (questions.length < QUESTIONS) {
    const others = shuffled(TABLES_OF_THE_CHECK);
    questions = distinct(TABLES_OF_THE_CHECK.map((table, index) => [table, at(others, index)]));
  }
  return shuffled(questions);
}

/** One or two tables have too few facts, so those come again in the same order, turned round. */
function fromTables(tables: number[], shuffled: Shuffler): Factors[] {
  const all = tables.flatMap((table) => MULTIPLIERS.map((other): Factors => [table, other]));
  const facts = shuffled(distinct(shuffled(all)));
  const turned = facts.map(([a, b]): Factors => [b, a]);
  return [...facts, ...turned, ...facts].slice(0, QUESTIONS);
}

export function clockFacts(tables: number[], seed: number): Factors[] {
  const shuffled = shufflerFor(seed);
  return tables.length > 0 ? fromTables(tables, shuffled) : likeTheCheck(shuffled);
}
