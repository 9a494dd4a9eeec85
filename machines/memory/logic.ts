import type { GameLogic } from '../shared/game.ts';
import { at } from '../shared/list.ts';
import { CODED_SEEDS, seedRandom } from '../shared/random.ts';
import { ABANDONED, leaderOf, outcomeFor, type Summary } from '../shared/summary.ts';
import { deal } from './cards.ts';
import { memoryMachine } from './machine.ts';
import { isCleared, pairsOf, starsFor, type MemoryOptions, type MemoryState } from './rules.ts';
import { parse } from './save.ts';

function summarise(state: MemoryState): Summary {
  const { level } = state.options;
  const solo = state.seats.length === 1;
  const cleared = isCleared(state);
  const ending = solo ? 'cleared' : 'most-pairs';
  const scores = pairsOf(state);
  return {
    ending: cleared ? ending : ABANDONED,
    variant: solo ? level : `friend-${level}`,
    seats: scores.map((pairs, seat) => {
      const turns = at(state.turns, seat);
      const outcome = solo ? 'completed' : outcomeFor(seat, leaderOf(scores));
      const stars = cleared ? starsFor(pairs, turns) : 0;
      return {
        outcome: cleared ? outcome : ABANDONED,
        score: solo ? stars : pairs,
        rolls: [],
        answers: [],
        counts: { turns, pairs },
      };
    }),
  };
}

export const memoryLogic: GameLogic<MemoryOptions, MemoryState, typeof memoryMachine> = {
  id: 'memory',
  saveVersion: 1,
  machine: memoryMachine,
  seeds: CODED_SEEDS,
  begin: (options, seats, seed, starter) => ({
    options,
    seats,
    cards: deal(seedRandom(seed), options.level, options)[0],
    seat: starter,
    up: [],
    found: [],
    turns: seats.map(() => 0),
  }),
  parse,
  summarise,
};
