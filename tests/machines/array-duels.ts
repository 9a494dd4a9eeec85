import { begin, playWholeTurn, scoresOf } from '../../machines/array/rules.ts';
import { arrayOptions } from './array-solo.ts';
import { computer } from './table.ts';

export const PAIRINGS = [
  ['hard', 'easy'],
  ['medium', 'easy'],
  ['hard', 'medium'],
];

export function playedOut(options, levels, seed) {
  let state = begin(options, levels.map(computer), seed, seed % levels.length);
  while (!state.ending) state = playWholeTurn(state);
  return state;
}

/** Shares of all the games between two bots, with no clock and seeds from 0. They take turns to start. */
export function duels(levels, games, change = {}) {
  const counts = { won: 0, drawn: 0, lowerScoreWon: 0 };
  for (let seed = 0; seed < games; seed++) {
    const state = playedOut(arrayOptions(change), levels, seed);
    const { winner } = state.ending;
    const scores = scoresOf(state);
    if (winner === null) counts.drawn++;
    else if (scores[winner] < scores[1 - winner]) counts.lowerScoreWon++;
    if (winner === 0) counts.won++;
  }
  return Object.fromEntries(Object.entries(counts).map(([name, count]) => [name, count / games]));
}
