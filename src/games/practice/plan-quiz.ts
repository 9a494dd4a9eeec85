import type { PracticeOptions, QuizCard } from '../../../machines/practice/state.ts';
import { dealOptions } from '../../../machines/shared/deal-options.ts';
import type { QuizLevel } from '../../../machines/shared/deck.ts';
import { deckPrefix, questionItem } from '../../../machines/shared/items.ts';
import { identified } from '../../../machines/shared/question-ids.ts';
import { seedRandom } from '../../../machines/shared/random.ts';
import { listDecks, loadDeck, type DeckListing } from '../../decks/decks.ts';
import type { Attempts } from '../../progress/attempts.ts';
import { read } from '../../storage/database.ts';
import type { Age, Profile } from '../../storage/schema.ts';
import { schedule, SMALLEST_ROUND, type Recall } from './schedule.ts';

/** The hardest level that is brought in unasked. */
const HARDEST_NEW: Partial<Record<Age, QuizLevel>> = { 'under-5': 1, '5-to-7': 2 };

/**
 * Every question that the child has met. Then those that suit their age, from the decks that they have met and from
 * built-in ones until enough are new. Decks that need no reading are for under-fives, and the rest for readers.
 */
async function quizCards({ age }: Profile, attempts: Attempts): Promise<QuizCard[]> {
  const items = [...attempts.keys()];
  const hardest = (age && HARDEST_NEW[age]) ?? 3;
  const suits = ({ item, question }: QuizCard): boolean =>
    attempts.has(item) || (question.level ?? 1) <= hardest;
  const isForAge = ({ needsNoReading }: DeckListing): boolean => needsNoReading === (age === 'under-5');

  const decks = await read(listDecks);
  const met = decks.filter(({ id }) => items.some((item) => item.startsWith(deckPrefix(id))));
  const cards = (await Promise.all(met.map(cardsOf))).flat().filter(suits);
  for (const deck of decks.filter((one) => one.isBuiltIn && isForAge(one) && !met.includes(one))) {
    if (cards.filter((card) => !attempts.has(card.item)).length >= SMALLEST_ROUND) break;
    cards.push(...(await cardsOf(deck)).filter(suits));
  }
  // A child of known age is given their own level first.
  const easierBy = ({ question }: QuizCard): number => (age ? hardest - (question.level ?? hardest) : 0);
  return cards.sort((a, b) => easierBy(a) - easierBy(b));
}

async function cardsOf({ id }: DeckListing): Promise<QuizCard[]> {
  const { questions = [], language } = (await loadDeck(id)) ?? {};
  return identified(questions).map((question) => ({
    kind: 'question',
    item: questionItem(id, question),
    question,
    ...(language && { language }),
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

export async function planQuiz(
  player: Profile,
  attempts: Attempts,
  recall: Recall,
  seed: number,
): Promise<PracticeOptions> {
  const byItem = new Map((await quizCards(player, attempts)).map((card) => [card.item, card]));
  const cards = schedule([...byItem.keys()], attempts, recall).flatMap((item) => byItem.get(item) ?? []);
  return { subject: 'quiz', cards: withOptionsDealt(cards, seed) };
}
