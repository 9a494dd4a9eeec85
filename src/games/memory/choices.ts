import * as v from 'valibot';
import type { DeckTheme } from '../../../machines/memory/cards.ts';
import { LEVELS, type Level } from '../../../machines/memory/levels.ts';
import type { MemoryOptions } from '../../../machines/memory/rules.ts';
import { settingValue } from '../../match/game-setting.ts';
import type { Plan } from '../../match/game.ts';
import { GUEST } from '../../match/seating.ts';
import { peekSetting } from './card.ts';
import { BORROWED, DECK_PREFIX, isBuiltInTheme, USUAL_THEME, type ThemeId } from './themes.ts';

export const OPPONENTS = ['solo', 'friend'] as const;

export const choicesSchema = v.object({
  opponent: v.fallback(v.picklist(OPPONENTS), 'solo'),
  friendId: v.fallback(v.string(), GUEST),
  level: v.fallback(v.picklist(LEVELS), 'easy'),
  theme: v.fallback(
    v.custom<ThemeId>((id) => isBuiltInTheme(id) || (typeof id === 'string' && id.startsWith(DECK_PREFIX))),
    USUAL_THEME,
  ),
});

export const CHOICES_BY_AGE = {
  'under-5': { level: 'tiny' },
  '5-to-7': { level: 'easy' },
  '8-and-up': { level: 'medium' },
} as const;

/** Whether it suits a child under five, whose tile starts the last deal at once. */
export function suitsTheYoungest({ level, theme }: Partial<Deal>): boolean {
  return level !== 'hard' && level !== 'insane' && theme !== 'times';
}

export interface Deal {
  level: Level;
  theme: ThemeId;
}

/** A deck is read afresh for every deal. If it has gone, the usual theme is dealt, and remembered in its place. */
export function planFor(
  { level, theme }: Deal,
  remember: (change: Partial<Deal>) => void,
  inPlay?: DeckTheme,
): Plan<MemoryOptions> {
  const peekMs = settingValue(peekSetting);
  if (isBuiltInTheme(theme)) return { level, theme, peekMs };
  if (theme === DECK_PREFIX + BORROWED && inPlay) return { level, theme: USUAL_THEME, peekMs, deck: inPlay };
  return async (seed) => {
    const { loadDeckTheme } = await import('./with-decks.ts');
    const deck = await loadDeckTheme(theme.slice(DECK_PREFIX.length), seed, () =>
      remember({ theme: USUAL_THEME }),
    );
    return { level, theme: USUAL_THEME, peekMs, ...(deck && { deck }) };
  };
}
