import type { GameLogic } from '../shared/game.ts';
import { questionItem } from '../shared/items.ts';
import { seedRandom } from '../shared/random.ts';
import { ABANDONED, type Summary } from '../shared/summary.ts';
import { triviaMachine } from './machine.ts';
import { deal, repliesOf, scoreOf, type TriviaOptions, type TriviaState } from './rules.ts';
import { parseTrivia } from './save.ts';

function summarise(state: TriviaState): Summary {
  const { deckId, category, isRetry } = state.round;
  const ending = isRetry ? 'retried' : 'finished';
  const isDecided = state.picks.length === state.total;
  // A retry follows straight on from seeing the answers, so none of its answers is a first try.
  const firstTries = isRetry ? [] : repliesOf(state);
  return {
    ending: isDecided ? ending : ABANDONED,
    variant: deckId,
    title: category,
    seats: [
      {
        outcome: isDecided ? 'completed' : ABANDONED,
        score: scoreOf(state),
        rolls: [],
        answers: firstTries.map(({ question, right }) => ({
          item: questionItem(deckId, question),
          right,
        })),
        counts: { questions: state.total },
      },
    ],
  };
}

export const triviaLogic: GameLogic<TriviaOptions, TriviaState, typeof triviaMachine> = {
  id: 'trivia',
  saveVersion: 1,
  machine: triviaMachine,
  begin: (options, seats, seed) => deal(options, seats, seedRandom(seed)),
  parse: parseTrivia,
  summarise,
};
