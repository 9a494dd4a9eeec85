import type { GameLogic } from '../shared/game.ts';
import { seedRandom } from '../shared/random.ts';
import { ABANDONED, outcomeFor, type Summary } from '../shared/summary.ts';
import { pigMachine } from './machine.ts';
import {
  bankedBy,
  currentTurn,
  finishedTurns,
  scoresOf,
  winnerOf,
  type PigOptions,
  type PigState,
} from './rules.ts';
import { parse } from './save.ts';

function summarise(state: PigState): Summary {
  const winner = winnerOf(state);
  const finished = finishedTurns(state);
  const begun = state.faces.length > 0 ? [...finished, currentTurn(state)] : finished;
  return {
    ending: winner === null ? ABANDONED : 'goal',
    variant: `goal-${state.options.goal}`,
    seats: scoresOf(state).map((score, seat) => {
      const turns = begun.filter((turn) => turn.seat === seat);
      return {
        outcome: winner === null ? ABANDONED : outcomeFor(seat, winner),
        score,
        rolls: turns.flatMap((turn) => turn.faces.map((face) => [face])),
        answers: [],
        counts: {
          turns: turns.length,
          forfeits: turns.filter((turn) => turn.forfeited).length,
          bestTurn: Math.max(0, ...finished.filter((turn) => turn.seat === seat).map(bankedBy)),
        },
      };
    }),
  };
}

export const pigLogic: GameLogic<PigOptions, PigState, typeof pigMachine> = {
  id: 'pig',
  saveVersion: 1,
  machine: pigMachine,
  begin: (options, seats, seed, starter) => ({
    options,
    seats,
    starter,
    random: seedRandom(seed),
    turns: [],
    faces: [],
  }),
  parse,
  summarise,
};
