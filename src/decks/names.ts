import type { Deck } from '../../machines/shared/deck.ts';
import { isolated } from '../i18n/isolate.ts';
import { t } from './text.ts';

type Named = Pick<Deck, 'category'>;

/** Equal for names that a person would take for the same. */
export const nameKey = (name: string): string => name.trim().normalize().toLowerCase();

export function deckCalled<D extends Named>(name: string, decks: D[]): D | undefined {
  return decks.find(({ category }) => nameKey(category) === nameKey(name));
}

/** The name, numbered if a deck has it already. */
export function freeName(name: string, decks: Named[]): string {
  let free = name;
  for (let number = 2; deckCalled(free, decks); number++) free = `${name} ${number}`;
  return free;
}

/** Menus and scores show a deck by its name alone, so no two may share one. */
export function nameProblem(name: string, others: Named[]): string | undefined {
  if (!nameKey(name)) return t('noName');
  const namesake = deckCalled(name, others);
  return namesake && t('nameTaken', { name: isolated(namesake.category) });
}
