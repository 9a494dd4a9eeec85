import type { PracticeOptions, QuizCard } from '../../../machines/practice/state.ts';
import { dealOptions } from '../../../machines/shared/deal-options.ts';
import { deckPrefix, questionItem } from '../../../machines/shared/items.ts';
import { identified } from '../../../machines/shared/question-ids.ts';
import { seedRandom } from '../../../machines/shared/random.ts';
import { listDecks, loadDeck } from '../../decks/decks.ts';
import type { Attempts } from '../../progress/attempts.ts';
import { read } from '../../storage/database.ts';
import { schedule, SMALLEST_ROUND, type Recall } from './schedule.ts';

/** Every question of the decks that the child has met, then of built-in decks until enough are new. */
async function quizCards(attempts: Attempts): Promise<QuizCard[]> {
  const items = [...attempts.keys()];
  const decks = await read(listDecks);
  const met = decks.filter(({ id }) => items.some((item) => item.startsWith(deckPrefix(id))));
  const cards = (await Promise.all(met.map(({ id }) => cardsOf(id)))).flat();
  for (const { id } of decks.filter((deck) => deck.isBuiltIn && !met.includes(deck))) {
    if (cards.filter((card) => !attempts.has(card.item)).length >= SMALLEST_ROUND) break;
    cards.push(...(await cardsOf(id)));
  }
  return cards;
}

async function cardsOf(deckId: string): Promise<QuizCard[]> {
  const questions = identified((await loadDeck(deckId))?.questions ?? []);
  return questions.map((question) => ({
    kind: 'question',
    item: questionItem(deckId, question),
    question,
  }));
}

function withOptionsDealt(cards: QuizCard[], seed: number): QuizCard[] {
  let random = seedRandom(seed);
  return cards.map((card) => {
    const [question, next] = dealOptions(random, card.question);
    random = next;
    return { ...card, question };
  });
}

export async function planQuiz(attempts: Attempts, recall: Recall, seed: number): Promise<PracticeOptions> {
  const byItem = new Map((await quizCards(attempts)).map((card) => [card.item, card]));
  const cards = schedule([...byItem.keys()], attempts, recall).flatMap((item) => byItem.get(item) ?? []);
  return { subject: 'quiz', cards: withOptionsDealt(cards, seed) };
}
