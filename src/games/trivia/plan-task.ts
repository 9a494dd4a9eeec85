import type { Brief } from '../../class/game-task.ts';
import { loadDeck } from '../../decks/decks.ts';
import { profileSeat } from '../../match/seating.ts';
import { contestantIn, usualLevelOf } from './levels.ts';
import { taskRound, type TriviaRound } from './task-round.ts';

export async function planTask(brief: Brief): Promise<TriviaRound> {
  const { task, child } = brief;
  const deck = task.deck && (await loadDeck(task.deck.id));
  if (!deck) throw new Error('The deck has been deleted');
  return taskRound(brief, deck, contestantIn(profileSeat(child), usualLevelOf(child)));
}
