import builtIn from 'virtual:decks';
import type { Deck } from '../../machines/shared/deck.ts';
import { locale } from '../i18n/language.ts';
import { read } from '../storage/database.ts';
import { listRows, type Tables } from '../storage/tables.ts';
import { factsOf, type DeckFacts } from './facts.ts';

export interface DeckListing extends DeckFacts {
  id: string;
  isBuiltIn: boolean;
}

/** The built-in decks, then the user's own, each by name. */
export async function listDecks(tables: Tables): Promise<DeckListing[]> {
  const { compare } = new Intl.Collator(locale(), { numeric: true });
  const own = await listRows(tables, 'decks');
  return [
    builtIn().map(({ url, ...listing }) => ({ ...listing, isBuiltIn: true })),
    own.map((deck) => ({ id: deck.id, ...factsOf(deck), isBuiltIn: false })),
  ].flatMap((group) => group.sort((a, b) => compare(a.category, b.category)));
}

/** Undefined if there is no such deck, as after it is deleted. Rejects if a built-in one cannot be fetched. */
export async function loadDeck(id: string): Promise<Deck | undefined> {
  const url = builtIn().find((deck) => deck.id === id)?.url;
  if (url === undefined) return read((tables) => tables.get('decks', id));
  const response = await fetch(encodeURI(url));
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  const { images, ...deck }: Deck = await response.json();
  if (images) await (await import('./images/stored-images.ts')).keepImages(images);
  return deck;
}
