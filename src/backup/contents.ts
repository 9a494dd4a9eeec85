import type { ParcelKind } from '../parcels/parcel.ts';
import { imagesNamedIn } from '../storage/images.ts';
import type { Profile, Result, Save, Score, StoredDeck, Task } from '../storage/schema.ts';
import type { Settings } from '../storage/settings.ts';

export const APP = 'pocket-playroom';
export const BACKUP_VERSION = 1;

/** Three times what 50,000 results need, and well under the longest string that a browser can hold. */
export const MAX_BACKUP_MB = 200;

/** Levels of lists and objects in one row. Real rows have under ten, and a browser cannot read back thousands. */
export const MAX_NESTING = 40;

export type LoadedScore = Omit<Score, 'profileId'>;

interface StoredImage {
  id: string;
  /** A `data:` address. */
  data: string;
}

export interface SetAside {
  key: string;
  value?: unknown;
}

/** Everything on a device or in a file that cannot be worked out from the rest. */
export interface Contents {
  profiles: Profile[];
  /** There may be several for one player and game: one is in front, and the others wait. */
  saves: Save[];
  decks: StoredDeck[];
  tasks: Task[];
  /** Only those loaded from a scores file; the others come from results. */
  scores: LoadedScore[];
  setAside: SetAside[];
  results: Result[];
  /** Those that the decks and saves name. */
  images: StoredImage[];
}

export function emptyContents(): Contents {
  return { profiles: [], saves: [], decks: [], tasks: [], scores: [], setAside: [], results: [], images: [] };
}

export function imagesWantedBy({ decks, saves, setAside }: Omit<Contents, 'images'>): Set<string> {
  return imagesNamedIn([...decks, ...saves, ...setAside]);
}

export type Section = keyof Contents;

/** In the file's order: the long ones are last, so that a person can read the rest. */
export const SECTIONS: Section[] = [
  'profiles',
  'saves',
  'decks',
  'tasks',
  'scores',
  'setAside',
  'images',
  'results',
];

export interface Device extends Contents {
  settings: Settings;
  wasDeleted(id: string): boolean;
  /** Rows that fail their check. They stay where they are, and a backup carries them as set aside. */
  damaged: SetAside[];
}

/** The parcels that are merged as a backup is. */
export type SentAs = Exclude<ParcelKind, 'challenge'>;

export interface Backup extends Contents {
  /** Set where it is part of a backup, and came as a parcel. */
  sentAs?: SentAs;
  madeAt: number | null;
  /** As the file has them, unchecked. */
  settings: unknown;
}

/** A deck or a task is merged without the device's results and scores, which may take seconds to read. */
export const bearsOnResults = ({ sentAs }: Backup): boolean => sentAs !== 'deck' && sentAs !== 'task';
