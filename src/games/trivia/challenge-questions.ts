import type { Deck, Question } from '../../../machines/shared/deck.ts';
import { hash } from '../../../machines/shared/hash.ts';
import { at } from '../../../machines/shared/list.ts';
import { picturesOf } from '../../../machines/shared/pictures.ts';
import { contentKey, identified } from '../../../machines/shared/question-ids.ts';
import { BORROWED, type TriviaState } from '../../../machines/trivia/rules.ts';
import type { Played } from '../../challenges/challenger.ts';
import { builtInQuestions, latestEditionOf } from '../../challenges/editions.ts';
import { photosFor } from '../../challenges/photos.ts';
import { refusal } from '../../challenges/refusals.ts';
import { loadDeck } from '../../decks/decks.ts';
import { read } from '../../storage/database.ts';
import { listRows } from '../../storage/tables.ts';
import { askedOf, orderOf, type BuiltInDeal, type CarriedDeal, type Deal } from './challenge-deal.ts';

// From a round's questions to a deal, and back.

/** A deal's questions as this device has them. */
export interface Found {
  deckId: string;
  /** It has no questions if it is not on this device. */
  deck: Deck;
  /** With their options in the order to show them. */
  asked: Question[];
}

/** The deck's own copy of each question, or undefined unless it has them all. */
function twinsIn(deck: Deck, questions: Question[]): (Question & { id: string })[] | undefined {
  const byContent = new Map(identified(deck.questions).map((question) => [contentKey(question), question]));
  const twins = questions.flatMap((question) => byContent.get(contentKey(question)) ?? []);
  return twins.length === questions.length ? twins : undefined;
}

export async function dealOf({ state, seat }: Played<TriviaState>): Promise<Deal> {
  const { deckId, category, language, length } = state.round;
  const questions = askedOf(state, seat);
  const builtIn = latestEditionOf(deckId) === undefined ? undefined : await loadDeck(deckId);
  const twins = builtIn && twinsIn(builtIn, questions);
  if (!twins) {
    const photos = await photosFor(questions.flatMap(picturesOf));
    return { length, category, ...(language && { language }), questions, photos };
  }
  const asked = twins.map(({ id, options }, index) => ({
    id,
    order: orderOf(at(questions, index).options.map((option) => options.indexOf(option))),
  }));
  return { length, deckId, asked };
}

async function findBuiltIn({ deckId, asked: listed }: BuiltInDeal): Promise<Found> {
  const ids = listed.map(({ id }) => id);
  const { deck, questions } = await builtInQuestions(deckId, ids);
  const asked = questions.map((question, index) => {
    const { order } = at(listed, index);
    if (order.length === 0) return question;
    if (order.length !== question.options.length) throw refusal('newer');
    return { ...question, options: order.map((place) => at(question.options, place)) };
  });
  return { deckId, deck, asked };
}

/** If this device has the deck too, the answers count towards it. If not, they are kept apart from every deck. */
async function findCarried({ category, language, questions }: CarriedDeal): Promise<Found> {
  for (const deck of await read((tables) => listRows(tables, 'decks'))) {
    const twins = deck.category === category && twinsIn(deck, questions);
    if (!twins) continue;
    const asked = twins.map((twin, index) => ({ ...twin, options: at(questions, index).options }));
    return { deckId: deck.id, deck, asked };
  }
  const deck: Deck = { version: 2, category, language, questions: [] };
  return { deckId: BORROWED + hash(category), deck, asked: identified(questions) };
}

export function find(deal: Deal): Promise<Found> {
  return 'asked' in deal ? findBuiltIn(deal) : findCarried(deal);
}
