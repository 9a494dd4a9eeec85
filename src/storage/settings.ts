import type { GameId } from '../../machines/shared/game.ts';
import { own } from '../lib/records.ts';
import { read, write } from './database.ts';
import { LOCAL_PREFIX, readLocal, writeLocal } from './local.ts';
import { observable } from '../lib/observable.ts';

export const THEMES = ['system', 'light', 'dark'] as const;

/**
 * This device's settings. They are read from localStorage, because the theme is needed before the first paint. A
 * killed browser loses its last minute of that, so the database has a copy.
 */
export interface Settings {
  theme: (typeof THEMES)[number];
  muted: boolean;
  playerId: string | null;
  /** Hidden from everyone, unless a grown-up has chosen otherwise for a child: see src/match/hidden-games.ts. */
  hiddenGames: GameId[];
  /** When each was chosen, for a restore to keep the later. Games are under `hiddenGames/<game>`. */
  chosenAt: Record<string, number>;
  /** Numbers that games' cards define. */
  [gameSetting: string]: unknown;
}

const KEY = 'settings';

function numbersIn(record: unknown): Record<string, number> {
  return Object.fromEntries(
    Object.entries<number>(Object(record)).filter(([, value]) => Number.isFinite(value)),
  );
}

/** Takes what is sound from anything, and defaults the rest. */
export function parseSettings(raw: unknown): Settings {
  const { theme, muted, playerId, hiddenGames, chosenAt, ...others } = Object(raw) as Record<string, unknown>;
  return {
    ...numbersIn(others),
    chosenAt: numbersIn(chosenAt),
    theme: THEMES.find((known) => known === theme) ?? 'system',
    muted: muted === true,
    playerId: typeof playerId === 'string' ? playerId : null,
    hiddenGames: Array.isArray(hiddenGames) ? hiddenGames.filter((id) => typeof id === 'string') : [],
  };
}

export const settings = observable(parseSettings(null));

/** Stores settings with the times that they have, as a restore does. */
export function storeSettings(change: Partial<Settings>): void {
  settings.set({ ...settings.get(), ...change });
  // Keys that a newer version added are kept.
  writeLocal(KEY, { ...Object(readLocal(KEY)), chosenAt: settings.get().chosenAt, ...change });
  const { playerId: _, ...copy } = settings.get();
  if (Object.keys(change.chosenAt ?? {}).length > 0)
    void write(async (tables) => tables.put('device', KEY, copy), KEY);
}

/** Someone's choice. Who is playing belongs to this device, and needs no time. */
export function changeSettings(change: Partial<Settings>): void {
  const { hiddenGames: wasHidden, chosenAt } = settings.get();
  const { playerId: _, hiddenGames = wasHidden, ...others } = change;
  const switched = [...wasHidden, ...hiddenGames].filter(
    (id) => wasHidden.includes(id) !== hiddenGames.includes(id),
  );
  const times = [...Object.keys(others), ...switched.map((id) => `hiddenGames/${id}`)].map((name) => [
    name,
    Math.max(Date.now(), (own(chosenAt, name) ?? 0) + 1),
  ]);
  storeSettings(
    times.length > 0 ? { ...change, chosenAt: { ...chosenAt, ...Object.fromEntries(times) } } : change,
  );
}

/** What was stored before times were kept was chosen, at a time that any other beats. */
function readSettings(): Settings {
  const stored = Object(readLocal(KEY));
  const chosen = Object.keys(stored).filter((name) => name !== 'playerId');
  return parseSettings({ chosenAt: Object.fromEntries(chosen.map((name) => [name, 0])), ...stored });
}

const lastChoiceIn = ({ chosenAt }: Settings): number => Math.max(0, ...Object.values(chosenAt));

async function recoverLostChoices(): Promise<void> {
  const copy = parseSettings(await read((tables) => tables.get('device', KEY)));
  const { playerId } = settings.get();
  if (lastChoiceIn(copy) > lastChoiceIn(settings.get())) storeSettings({ ...copy, playerId });
}

export function loadSettings(): void {
  settings.set(readSettings());
  void recoverLostChoices();
  addEventListener('storage', ({ key }) => {
    // Each tab keeps its own player: a switch elsewhere must not take a game from under a child.
    const { playerId } = settings.get();
    if (key === LOCAL_PREFIX + KEY) settings.set({ ...readSettings(), playerId });
  });
}
