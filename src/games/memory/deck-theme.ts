import { PICTURES, type DeckTheme } from '../../../machines/memory/cards.ts';
import { PAIRS } from '../../../machines/memory/levels.ts';
import { seedRandom } from '../../../machines/shared/random.ts';
import { listDecks, loadDeck, type DeckListing } from '../../decks/decks.ts';
import { factsOf } from '../../decks/facts.ts';
import { isolated } from '../../i18n/isolate.ts';
import type { Tables } from '../../storage/tables.ts';
import { toast } from '../../ui/Toast.tsx';
import { choosePictures } from './deck-pictures.ts';
import { t } from './deck-text.ts';
import { builtInThemes, DECK_PREFIX, type ThemeListing } from './themes.ts';

function asTheme({ id, category, cover, pictures }: DeckListing): ThemeListing {
  return {
    id: `${DECK_PREFIX}${id}`,
    name: category,
    cover,
    shortfall: (level) =>
      pictures < PAIRS[level] ? t('few', { name: isolated(category), count: pictures }) : undefined,
  };
}

/** Memory's own themes, then the family's decks, then the built-in ones. */
export async function listThemes(tables: Tables): Promise<ThemeListing[]> {
  const decks = await listDecks(tables);
  return [
    ...builtInThemes(),
    ...decks.filter(({ isBuiltIn, pictures }) => !isBuiltIn && pictures > 0).map(asTheme),
    // A built-in deck with a few illustrations was not made for this, and nobody can add to it.
    ...decks.filter(({ isBuiltIn, pictures }) => isBuiltIn && pictures >= PICTURES).map(asTheme),
  ];
}

/** The deck as it is now. If it cannot be played, this says why and gives nothing: a child still gets a game. */
export async function loadDeckTheme(
  id: string,
  seed: number,
  onGone: () => void,
): Promise<DeckTheme | undefined> {
  const deck = await loadDeck(id).catch(() => 'unreachable' as const);
  if (deck === 'unreachable') {
    toast(t('unreachable'));
    return undefined;
  }
  const { cover, pictures = 0 } = deck ? factsOf(deck) : {};
  if (!deck || !cover) {
    toast(t('gone'));
    onGone();
    return undefined;
  }
  return {
    id,
    name: deck.category,
    cover,
    pictures: choosePictures(deck.questions, seedRandom(seed, 'pictures')),
    ...(deck.language && { described: { language: deck.language, pictures } }),
  };
}
