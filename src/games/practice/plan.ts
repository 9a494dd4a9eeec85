import { itemOf } from '../../../machines/practice/rules.ts';
import type { Card, PracticeOptions, Subject } from '../../../machines/practice/state.ts';
import { deckPrefix, questionItem } from '../../../machines/shared/items.ts';
import { listDecks, loadDeck } from '../../decks/decks.ts';
import { formatList } from '../../i18n/format.ts';
import type { GameCard } from '../../match/card.ts';
import { CannotStart } from '../../match/game.ts';
import { readAttempts, type Attempts } from '../../progress/attempts.ts';
import { read } from '../../storage/database.ts';
import { factsEasiestFirst, schedule, SMALLEST_ROUND } from './schedule.ts';
import { quizGamesAmong } from './subjects.ts';
import { t } from './text.ts';

/** Every question of the decks that the child has met, then of built-in decks until enough are new. */
async function quizCards(attempts: Attempts): Promise<Card[]> {
  const items = [...attempts.keys()];
  const decks = await read(listDecks);
  const met = decks.filter(({ id }) => items.some((item) => item.startsWith(deckPrefix(id))));
  const cards = (await Promise.all(met.map(({ id }) => cardsOf(id)))).flat();
  for (const { id } of decks.filter((deck) => deck.isBuiltIn && !met.includes(deck))) {
    if (cards.filter((card) => !attempts.has(itemOf(card))).length >= SMALLEST_ROUND) break;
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

function factCards(): Card[] {
  return factsEasiestFirst().map((factors) => ({ kind: 'fact', factors }));
}

async function cardsToAsk(profileId: string, subject: Subject, games: GameCard[]): Promise<Card[]> {
  const now = Date.now();
  const attempts = await read((tables) => readAttempts(tables, profileId, subject, games, now));
  const cards = subject === 'quiz' ? await quizCards(attempts) : factCards();
  const byItem = new Map(cards.map((card) => [itemOf(card), card]));
  return schedule([...byItem.keys()], attempts, now).flatMap((item) => byItem.get(item) ?? []);
}

/** Plans a round from the latest answers in every game that teaches its subject. */
export async function planRound(
  profileId: string,
  subject: Subject,
  games: GameCard[],
): Promise<PracticeOptions> {
  const cards = await cardsToAsk(profileId, subject, games).catch((cause: unknown) => {
    throw new CannotStart(t('setup.notLoaded'), { cause });
  });
  if (cards.length > 0) return { subject, cards };
  const titles = quizGamesAmong(games).map(({ title }) => title());
  throw new CannotStart(t('setup.noQuestions', { game: formatList(titles, 'disjunction') }));
}
