import type { Deck, QuizLevel } from '../../machines/shared/deck.ts';
import { identified, type IdentifiedQuestion } from '../../machines/shared/question-ids.ts';
import { loadDeck } from '../decks/decks.ts';
import editions from './editions.json' with { type: 'json' };
import { refusal } from './refusals.ts';

// An edition is a built-in deck as short codes know it: which questions it had, in which order, and none of their
// words. So a deck can grow, or be reworded or translated, and its codes go on giving the same questions. A code
// holds an edition's place in the list, which is only ever added to.

/** How many a code can tell apart. */
export const EDITION_CHOICES = 64;

export interface Edition {
  deckId: string;
  questions: { id: string; level: QuizLevel; shuffledOptions: number }[];
}

/** Undefined for a deck that has none, such as a user's own. */
export function latestEditionOf(deckId: string): number | undefined {
  const place = editions.map(({ deck }) => deck).lastIndexOf(deckId);
  return place < 0 ? undefined : place;
}

export function editionAt(place: number): Edition {
  const edition = editions[place];
  if (!edition) throw refusal('newer');
  // Each is its level, how many options are shuffled (0 if they keep their order), and its id.
  const questions = edition.questions.split(' ').map((entry) => ({
    level: Number(entry[0]) as QuizLevel,
    shuffledOptions: Number(entry[1]),
    id: entry.slice(2),
  }));
  return { deckId: edition.deck, questions };
}

/** A built-in deck as it is today, and these of its questions. One that it lacks is from a newer version. */
export async function builtInQuestions(
  deckId: string,
  ids: string[],
): Promise<{ deck: Deck; questions: IdentifiedQuestion[] }> {
  const deck = latestEditionOf(deckId) === undefined ? undefined : await loadDeck(deckId);
  const byId = new Map(identified(deck?.questions ?? []).map((question) => [question.id, question]));
  const questions = ids.flatMap((id) => byId.get(id) ?? []);
  if (!deck || questions.length < ids.length) throw refusal('newer');
  return { deck, questions };
}
