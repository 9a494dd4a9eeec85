import type { GameLogic } from '../shared/game.ts';
import { questionItem } from '../shared/items.ts';
import { CODED_SEEDS, seedRandom } from '../shared/random.ts';
import { ABANDONED, type Outcome, type Summary } from '../shared/summary.ts';
import { triviaMachine } from './machine.ts';
import {
  BORROWED,
  deal,
  isDecided,
  leadersOf,
  repliesOf,
  scoreOf,
  type TriviaOptions,
  type TriviaState,
} from './rules.ts';
import { parse } from './save.ts';

function endingOf(state: TriviaState): string {
  if (!isDecided(state)) return ABANDONED;
  if (state.round.isRetry) return 'retried';
  return state.seats.length > 1 ? 'most-right' : 'finished';
}

function outcomeOf(state: TriviaState, seat: number): Outcome {
  const ending = endingOf(state);
  if (ending !== 'most-right') return ending === ABANDONED ? ending : 'completed';
  const leaders = leadersOf(state);
  if (!leaders.includes(seat)) return 'loss';
  return leaders.length > 1 ? 'draw' : 'win';
}

function summarise(state: TriviaState): Summary {
  const { deckId, category, isRetry } = state.round;
  return {
    ending: endingOf(state),
    variant: deckId,
    title: category,
    // With no deck to draw from, every further round asks the challenge's own questions.
    ...(deckId.startsWith(BORROWED) && { isChallenge: true }),
    seats: state.shares.map((questions, seat) => ({
      outcome: outcomeOf(state, seat),
      score: scoreOf(state, seat),
      rolls: [],
      // A retry follows straight on from seeing the answers, so none of its answers is a first try.
      answers: (isRetry ? [] : repliesOf(state, seat)).map(({ question, right }) => ({
        item: questionItem(deckId, question),
        right,
      })),
      counts: { questions },
    })),
  };
}

export const triviaLogic: GameLogic<TriviaOptions, TriviaState, typeof triviaMachine> = {
  id: 'trivia',
  saveVersion: 2,
  machine: triviaMachine,
  seeds: CODED_SEEDS,
  begin: (options, seats, seed, starter) => deal(options, seats, seedRandom(seed), starter),
  parse,
  summarise,
};
