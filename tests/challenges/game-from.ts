import { identified } from '../../machines/shared/question-ids.ts';
import { askedOf } from '../../src/games/trivia/challenge-deal.ts';
import { playOut } from './play.ts';

/** By game, what a code fixes, in terms that outlast a rewording. */
const FIXED = {
  array: (state) => {
    const { rows, columns, seconds, asksProduct, forfeitRule, mostSquares, tables } = state.options;
    const options = [rows, columns, seconds, asksProduct, forfeitRule, mostSquares, tables].join('/');
    return [options, ...playOut('array', state).given.slice(0, 4)];
  },
  memory: ({ cards, options }) => [
    options.theme,
    ...cards.map(({ value, parts }) => options.deck?.pictures[value].image ?? [value, ...parts].join('·')),
  ],
  practice: (state) => playOut('practice', state).given,
  trivia: (state) =>
    identified(askedOf(state, 0)).map(({ id, options, answer }) => `${id}@${options.indexOf(answer)}`),
};

export const gameFrom = ({ game, state }) => FIXED[game](state).join(' ');
