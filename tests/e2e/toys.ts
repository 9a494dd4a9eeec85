import { factItem, questionItem } from '../../machines/shared/items.ts';
import { range } from '../../machines/shared/list.ts';
import { factsUpTo } from '../../src/progress/facts.ts';
import { resultOf, rowsFor } from '../progress/results.ts';
import { openWith } from './planted.ts';

/** Opens a route on a device where Ada has these results, and the totals that follow from them. */
export function openWithPlay(page, route, results, more = {}) {
  return openWith(page, route, { ...more, results, stores: { totals: rowsFor('ada', results).totals } });
}

const allRight = (items) => ({ answers: items.map((item) => ({ item, right: true })) });
const facts = allRight(factsUpTo(12).map((fact) => factItem(...fact)));
const wins = (game, levels) =>
  levels.map((level) => [game, { seat: { ...facts, outcome: 'win', score: 95 }, rival: { level } }]);

/** Results that earn every toy. */
export const EVERYTHING = range(4)
  .flatMap(() => [
    ...wins('array', ['easy', 'medium', 'hard']),
    ...wins('pig', ['easy', 'steady', 'perfect']),
    ...['tiny', 'small', 'easy', 'medium', 'hard', 'insane'].map((variant) => [
      'memory',
      { variant, seat: { score: 5 } },
    ]),
    ...['animals', 'body', 'nature', 'numbers', 'science', 'space', 'words', 'world'].map((deck) => [
      'trivia',
      { seat: allRight(range(30).map((number) => questionItem(deck, { question: `${number}?` }))) },
    ]),
    ['stake'],
    ['practice'],
  ])
  .map(([game, more], index) => resultOf('ada', index, game, more));
