import type { GameLogic } from '../shared/game.ts';
import { at } from '../shared/list.ts';
import { CODED_SEEDS } from '../shared/random.ts';
import { ABANDONED, type Outcome, type Summary } from '../shared/summary.ts';
import { arrayMachine } from './machine.ts';
import { begin, onShow, playsForStars, scoresOf, starsOf } from './rules.ts';
import { parse } from './save.ts';
import type { ArrayOptions, ArrayState } from './state.ts';

/** The ending of every finished match under those rules, however it stopped. */
export const MOST_SQUARES = 'most-squares';

/** Such as `solo-10x10` or `versus-14x14-most-tables-7-8`: bests are kept for each apart. */
export function variantOf({ seats, options }: ArrayState): string {
  const { rows, columns, sharedGrid, mostSquares, tables } = options;
  return [
    seats.length === 1 ? 'solo' : sharedGrid ? 'shared' : 'versus',
    `${rows}x${columns}`,
    ...(mostSquares ? ['most'] : []),
    ...(tables ? ['tables', ...tables] : []),
  ].join('-');
}

function outcomeOf(state: ArrayState, seat: number): Outcome {
  const { ending } = state;
  if (!ending) return ABANDONED;
  if (playsForStars(state)) return 'completed';
  if (ending.isDraw) return 'draw';
  return ending.winner === seat ? 'win' : 'loss';
}

function summarise(state: ArrayState): Summary {
  const { ending, options } = state;
  const scores = scoresOf(state);
  return {
    ending: ending ? (options.mostSquares ? MOST_SQUARES : ending.kind) : ABANDONED,
    variant: variantOf(state),
    seats: state.players.map(({ rolls, answers, forfeits }, seat) => ({
      outcome: outcomeOf(state, seat),
      score: at(scores, seat),
      // A result's rolls are of six-sided dice. Others are only counted.
      rolls: options.tables ? [] : rolls,
      answers,
      counts: {
        forfeits,
        ...(options.tables && { otherRolls: rolls.length }),
        ...(ending && playsForStars(state) && { stars: starsOf(state) }),
      },
    })),
  };
}

export const arrayLogic: GameLogic<ArrayOptions, ArrayState, typeof arrayMachine> = {
  id: 'array',
  saveVersion: 2,
  machine: arrayMachine,
  seeds: CODED_SEEDS,
  begin,
  parse,
  summarise,
  standing: (state) => summarise(onShow(state)),
};
