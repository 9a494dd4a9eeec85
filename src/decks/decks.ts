import builtIn from 'virtual:decks';
import type { Deck } from '../../machines/shared/deck.ts';
import { read } from '../storage/database.ts';
import { listRows, type Tables } from '../storage/tables.ts';

export interface DeckListing {
  id: string;
  category: string;
  /** How many questions it has. */
  size: number;
  isBuiltIn: boolean;
}

/** The built-in decks, then the user's own, each by name. */
export async function listDecks(tables: Tables): Promise<DeckListing[]> {
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  const own = await listRows(tables, 'decks');
  return [
    builtIn.map(({ id, category, size }) => ({ id, category, size, isBuiltIn: true })),
    own.map(({ id, category, questions }) => ({ id, category, size: questions.length, isBuiltIn: false })),
  ].flatMap((group) => group.sort((a, b) => compare(a.category, b.category)));
}

/** Undefined if there is no such deck, as after it is deleted. Rejects if a built-in one cannot be fetched. */
export async function loadDeck(id: string): Promise<Deck | undefined> {
  const file = builtIn.find((deck) => deck.id === id)?.file;
  if (file === undefined) return read((tables) => tables.get('decks', id));
  const response = await fetch(encodeURI(`decks/${file}`));
  if (!response.ok) throw new Error(`decks/${file}: ${response.status}`);
  return response.json();
}
