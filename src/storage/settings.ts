import type { GameId } from '../../machines/shared/game.ts';
import { LOCAL_PREFIX, readLocal, writeLocal } from './local.ts';
import { observable } from '../lib/observable.ts';

export const THEMES = ['system', 'light', 'dark'] as const;

/** This device's settings. They live in localStorage, because the theme is needed before the first paint. */
export interface Settings {
  theme: (typeof THEMES)[number];
  muted: boolean;
  playerId: string | null;
  hiddenGames: GameId[];
  /** Numbers that games' cards define. */
  [gameSetting: string]: unknown;
}

const KEY = 'settings';

/** Takes what is sound from anything, and defaults the rest. */
export function parseSettings(raw: unknown): Settings {
  const { theme, muted, playerId, hiddenGames, ...others } = Object(raw) as Record<string, unknown>;
  return {
    ...Object.fromEntries(Object.entries(others).filter(([, value]) => Number.isFinite(value))),
    theme: THEMES.find((known) => known === theme) ?? 'system',
    muted: muted === true,
    playerId: typeof playerId === 'string' ? playerId : null,
    hiddenGames: Array.isArray(hiddenGames) ? hiddenGames.filter((id) => typeof id === 'string') : [],
  };
}

export const settings = observable(parseSettings(null));

export function changeSettings(change: Partial<Settings>): void {
  settings.set({ ...settings.get(), ...change });
  // Keys that a newer version added are kept.
  writeLocal(KEY, { ...Object(readLocal(KEY)), ...change });
}

export function loadSettings(): void {
  settings.set(parseSettings(readLocal(KEY)));
  addEventListener('storage', ({ key }) => {
    // Each tab keeps its own player: a switch elsewhere must not take a game from under a child.
    const { playerId } = settings.get();
    if (key === LOCAL_PREFIX + KEY) settings.set({ ...parseSettings(readLocal(KEY)), playerId });
  });
}
