import { deckPrefix, questionItem } from '../../../machines/shared/items.ts';
import { identified } from '../../../machines/shared/question-ids.ts';
import { loadDeck } from '../../decks/decks.ts';

export interface Wording {
  deck: string;
  question: string;
  answer: string;
}

export const isFrom = (deckId: string, item: string): boolean => item.startsWith(deckPrefix(deckId));

/** Every question of these decks, by item. Results hold only a question's id. Rejects as `loadDeck` does. */
export async function loadWording(deckIds: string[]): Promise<Map<string, Wording>> {
  const decks = await Promise.all(
    deckIds.map(async (deckId) => {
      const { category: deck = '', questions = [] } = (await loadDeck(deckId)) ?? {};
      return identified(questions).map((one): [string, Wording] => [
        questionItem(deckId, one),
        { deck, question: one.question, answer: one.answer },
      ]);
    }),
  );
  return new Map(decks.flat());
}
