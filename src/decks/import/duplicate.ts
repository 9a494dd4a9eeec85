import type { Deck } from '../../../machines/shared/deck.ts';
import { loadDeck, type DeckListing } from '../decks.ts';
import { questionKey } from '../question-key.ts';

const keyOf = ({ language, questions }: Deck): string =>
  [language, ...questions.map(questionKey).sort()].join('\n');

/** A deck that has the very same questions, whatever its name or order. */
export async function findDuplicate(deck: Deck, decks: DeckListing[]): Promise<DeckListing | undefined> {
  const wanted = keyOf(deck);
  for (const listing of decks.filter(({ size }) => size === deck.questions.length)) {
    const other = await loadDeck(listing.id).catch(() => undefined);
    if (other && keyOf(other) === wanted) return listing;
  }
  return undefined;
}
