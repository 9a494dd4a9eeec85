import { THEMES, type Faces, type Theme } from '../../../machines/memory/cards.ts';
import type { Level } from '../../../machines/memory/levels.ts';
import type { Picture } from '../../../machines/shared/deck.ts';
import { t } from './text.ts';

export const DECK_PREFIX = 'deck:';

/** The id of pictures that came in a challenge, from a deck that is not here. */
export const BORROWED = 'borrowed';

export type ThemeId = Theme | `deck:${string}`;

/** A theme as a menu shows it. */
export interface ThemeListing {
  id: ThemeId;
  name: string;
  /** A deck's first picture. */
  cover?: Picture;
  /** What to say where a deck has too few pictures for a level. */
  shortfall?: (level: Level) => string | undefined;
}

export const USUAL_THEME = 'animals';

export const isBuiltInTheme = (id: unknown): id is Theme => THEMES.some((theme) => theme === id);

export function listingOf({ theme, deck }: Faces): ThemeListing {
  if (deck) return { id: `${DECK_PREFIX}${deck.id}`, name: deck.name, cover: deck.cover };
  return { id: theme, name: t(`theme.${theme}`) };
}

export const builtInThemes = (): ThemeListing[] => THEMES.map((theme) => listingOf({ theme }));
