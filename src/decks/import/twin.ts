import type { Deck } from '../../../machines/shared/deck.ts';
import { loadDeck, type DeckListing } from '../decks.ts';

/** A deck that asks the same questions and wants the same answers, whatever its name or order. */
export async function findTwin(deck: Deck, decks: DeckListing[]): Promise<DeckListing | undefined> {
  const pairsOf = ({ questions }: Deck): string[] =>
    questions.map((each) => `${each.question}\0${each.answer}`);
  const wanted = pairsOf(deck);
  for (const listing of decks.filter(({ size }) => size === deck.questions.length)) {
    const other = await loadDeck(listing.id).catch(() => undefined);
    const known = new Set(other && pairsOf(other));
    if (wanted.every((pair) => known.has(pair))) return listing;
  }
  return undefined;
}
