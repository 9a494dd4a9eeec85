import type { Profile, Result, Save, Score, StoredDeck } from '../storage/schema.ts';

export const APP = 'pocket-playroom';
export const BACKUP_VERSION = 1;

/** Three times what 50,000 results need, and well under the longest string that a browser can hold. */
export const MAX_BACKUP_MB = 200;

export type LoadedScore = Omit<Score, 'profileId'>;

export interface SetAside {
  key: string;
  value?: unknown;
}

/** Everything on a device or in a file that cannot be worked out from the rest. */
export interface Contents {
  profiles: Profile[];
  /** There may be several for one player and game: the latest is played, and the others wait. */
  saves: Save[];
  decks: StoredDeck[];
  /** Only those loaded from a scores file; the others come from results. */
  scores: LoadedScore[];
  setAside: SetAside[];
  results: Result[];
}

export type Section = keyof Contents;

/** In the file's order: the long one is last, so that a person can read the rest. */
export const SECTIONS: Section[] = ['profiles', 'saves', 'decks', 'scores', 'setAside', 'results'];

export interface Backup extends Contents {
  madeAt: number | null;
  /** As the file has them, unchecked. */
  settings: unknown;
}
