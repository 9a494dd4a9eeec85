import type { Deck } from '../../../machines/shared/deck.ts';
import { hash } from '../../../machines/shared/hash.ts';
import { at } from '../../../machines/shared/list.ts';
import { identified } from '../../../machines/shared/question-ids.ts';
import { seedRandom, shuffle } from '../../../machines/shared/random.ts';
import { drawHands, type Contestant } from '../../../machines/trivia/draw.ts';
import { roundOptions, type TriviaOptions, type TriviaState } from '../../../machines/trivia/rules.ts';
import type { Brief, Round } from '../../class/game-task.ts';
import { questionsFrom } from './task-length.ts';

export type TriviaRound = Round<TriviaOptions, TriviaState>;

/** Its questions are dealt already. This only keeps Play again from dealing the whole of a large deck. */
const asShortRound = (dealt: TriviaState): TriviaState => ({
  ...dealt,
  round: { ...dealt.round, length: 'short' },
});

/**
 * The task's id picks the questions, so that children of one level get the same ones on every tablet, and their
 * misses can be compared. The deal then gives each child an order of their own.
 */
export function taskRound({ task, hardest = 3 }: Brief, deck: Deck, contestant: Contestant): TriviaRound {
  const wanted = questionsFrom(deck.questions.length);
  const allowed = identified(deck.questions).filter(({ level = 1 }) => level <= hardest);
  const [shuffled] = shuffle(seedRandom(parseInt(hash(task.id), 36)), allowed);
  const questions = at(drawHands(shuffled, [contestant], wanted), 0);
  return {
    plan: roundOptions(task.deck?.id ?? '', { ...deck, questions }, 'whole', [contestant]),
    ...(wanted < deck.questions.length && { arrange: asShortRound }),
  };
}
