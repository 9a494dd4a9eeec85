import { itemOf } from '../../../machines/practice/rules.ts';
import type { Card, PracticeOptions, Subject } from '../../../machines/practice/state.ts';
import { deckPrefix, questionItem } from '../../../machines/shared/items.ts';
import { listDecks, loadDeck } from '../../decks/decks.ts';
import { mergeAttempts, type Attempts } from '../../progress/attempts.ts';
import { read } from '../../storage/database.ts';
import { readTotals } from '../../storage/totals.ts';
import { factsEasiestFirst, schedule, SMALLEST_ROUND } from './schedule.ts';

/** The game whose first tries count, beside those of Practice. */
const SOURCES: Record<Subject, string> = { facts: 'array', quiz: 'trivia' };

/** Every question of the decks that the child has met, then of built-in decks until enough are new. */
async function quizCards(attempts: Attempts): Promise<Card[]> {
  const items = Object.keys(attempts);
  const decks = await read(listDecks);
  const met = decks.filter(({ id }) => items.some((item) => item.startsWith(deckPrefix(id))));
  const cards = (await Promise.all(met.map(({ id }) => cardsOf(id)))).flat();
  for (const { id } of decks.filter((deck) => deck.isBuiltIn && !met.includes(deck))) {
    if (cards.filter((card) => !attempts[itemOf(card)]).length >= SMALLEST_ROUND) break;
    cards.push(...(await cardsOf(id)));
  }
  return cards;
}

async function cardsOf(deckId: string): Promise<Card[]> {
  const questions = (await loadDeck(deckId))?.questions ?? [];
  return questions.map((question) => ({
    kind: 'question',
    item: questionItem(deckId, question.question),
    question,
  }));
}

export async function planRound(profileId: string, subject: Subject): Promise<PracticeOptions> {
  const attempts = mergeAttempts(
    await read((tables) =>
      Promise.all([SOURCES[subject], 'practice'].map((game) => readTotals(tables, profileId, game))),
    ),
  );
  const cards =
    subject === 'quiz'
      ? await quizCards(attempts)
      : factsEasiestFirst().map((factors): Card => ({ kind: 'fact', factors }));
  const byItem = new Map(cards.map((card) => [itemOf(card), card]));
  const plan = schedule([...byItem.keys()], attempts, Date.now());
  return { subject, cards: plan.flatMap((item) => byItem.get(item) ?? []) };
}
