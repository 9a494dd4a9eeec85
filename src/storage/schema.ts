import type { Deck } from '../../machines/shared/deck.ts';
import type { GameId } from '../../machines/shared/game.ts';
import type { Seat } from '../../machines/shared/seats.ts';
import type { Outcome, SeatSummary, Summary } from '../../machines/shared/summary.ts';

// Times are milliseconds since 1970. docs/stored-data.md describes each store and its key.

/** When a value was chosen. A row from before such times were kept only tells that it was no later than `at`. */
export interface Stamp {
  at: number;
  isEstimate?: true;
}

/**
 * The steps by which a copy came to be what it is, in order. Each has a random id and a number that only rises:
 * a sitting and its moves, or a deck's edit and its time. See src/backup/merge/trails.ts.
 */
export type Trail = [step: string, progress: number][];

export const AGES = ['under-5', '5-to-7', '8-and-up'] as const;
export type Age = (typeof AGES)[number];

export interface Profile {
  id: string;
  name: string;
  avatar: string;
  createdAt: number;
  updatedAt: number;
  /** It sets where each game starts. */
  age?: Age;
  /** The games that a grown-up has hidden (true) or shown (false) for this child; see src/match/hidden-games.ts. */
  hiddenGames?: Record<GameId, boolean>;
  /** Whether the voice speaks. Until that is chosen, the age decides. */
  readsAloud?: boolean;
  /** A tag from `languages/languages.json`. With none, or one that this version lacks, the device's language is used. */
  language?: string;
  /** The ids of the toys that the child has put on the shelves (true) or away (false). */
  toysOnShow?: Record<string, boolean>;
  /** What each game's setup showed last; the game checks it on the way in. */
  choices: Record<GameId, unknown>;
  /** Levels that a grown-up has fixed. */
  fixedLevels: Record<GameId, string>;
  /** What a grown-up has set for the times tables; src/match/learning.ts checks it on the way in. */
  learning?: { tables?: number[]; answerSeconds?: number | null };
  /** Ids that this child has had on other devices, learned from a restore. */
  aliases?: string[];
  /** By field, such as `name` or `fixedLevels/<game>`; see profile-fields.ts. */
  changed?: Record<string, Stamp>;
}

export interface Save {
  profileId: string;
  game: GameId;
  matchId: string;
  /** Counts the match's writes. */
  revision: number;
  /** A random id for the sitting that wrote it, which tells two tabs apart. */
  writer: string;
  /** The game's save version. */
  version: number;
  state: unknown;
  playedMs: number;
  /** When a person last moved. */
  savedAt: number;
  trail?: Trail;
  /** The part of a task that it was started for; see `taskPartKey`. */
  task?: string;
  /** What it was dealt from. Older saves lack it. */
  seed?: number;
  /** Set if it was started from a challenge. */
  challenge?: ChallengeNote;
}

export interface ChallengeNote {
  /** The short code of its deal, if that has one. */
  code?: string;
  /** How the friend did, in the game's own terms. The game checks it on the way in. */
  rival?: unknown;
}

export interface Result extends Summary {
  /** The match's id, unless the match went two ways and another of its results has that. */
  id: string;
  /** Set only where `id` is not the match's. */
  matchId?: string;
  game: GameId;
  endedAt: number;
  playedMs: number;
  seats: (Seat & SeatSummary)[];
  trail?: Trail;
  /** As in its save. */
  task?: string;
}

/** What a game's card tells storage about one of its endings. */
export interface EndingRules {
  /** Its score cannot be a personal best, as after a second go at answers just shown. */
  setsNoBest?: boolean;
  /** Its right answers go in the table of best scores. */
  isRanked?: boolean;
}

/** The part of a game's card that storage reads. */
export interface GameRules {
  id: GameId;
  endings: Record<string, EndingRules>;
}

/** How many matches had each outcome, by ending. */
export type Tally = Record<string, Partial<Record<Outcome, number>>>;

export type Attempt = [at: number, right: 0 | 1, ms?: number];

export interface VariantTotals {
  title: string;
  lastPlayedAt: number;
  /** The best score in a match played to its end; null if there has been none. */
  best: number | null;
  asked: number;
  right: number;
}

/** What a player has ever achieved. No result lowers any of these numbers. */
export interface Achievements {
  /** How many first tries at each item were right. */
  timesRight: Record<string, number>;
  /** How many matches were won against a computer, by its level. */
  winsOver: Record<string, number>;
  /** The most questions in a finished match with none missed, by variant. */
  longestPerfect: Record<string, number>;
}

/** One player's results in one game, added up. A cache: see totals.ts. Its records' keys may be any text. */
export interface Totals extends Achievements {
  tally: Tally;
  /** How the computer and guests have fared against this player, counting each match once. */
  rivals: { computer: Tally; guest: Tally };
  /** Matches with more than one seat; it decides who starts the next. */
  contests: number;
  /** How often each face came up, ones first. */
  faces: number[];
  /** How often each product of two dice came up. */
  products: Record<string, number>;
  /** And each sum. */
  sums: Record<string, number>;
  variants: Record<string, VariantTotals>;
  /** The latest first tries at each item, oldest first. */
  attempts: Record<string, Attempt[]>;
  /** The first match to finish each part of a task, by `taskPartKey`. Missing until there is one. */
  tasksDone?: Record<string, { at: number; resultId: string }>;
}

/** Work that a grown-up has set: some times tables, a deck, or both. Only `closedAt` ever changes. */
export interface Task {
  id: string;
  setAt: number;
  tables: number[];
  /** The name is the one that it had then. */
  deck?: { id: string; name: string };
  /** Profile ids, never names. A child may go by an alias. Everyone includes those who are added later. */
  children: 'everyone' | string[];
  /** When a grown-up took it off the children's home screens. */
  closedAt?: number;
}

export type TaskPart = 'tables' | 'deck';

export const taskPartKey = (taskId: string, part: TaskPart): string => `${taskId}:${part}`;

export interface StoredDeck extends Deck {
  id: string;
  updatedAt: number;
  trail?: Trail;
  /** Its own name, while a restore has numbered `category` to tell it from a namesake. */
  givenName?: string;
}

/** A line of the table of best scores. */
export interface Score {
  id: string;
  name: string;
  deck: string;
  score: number;
  total: number;
  /** ISO 8601, as in the scores file. */
  playedAt: string;
  /** Null for a score loaded from a file. */
  profileId: string | null;
}

export interface Rows {
  profiles: Profile;
  saves: Save;
  results: Result;
  /** A day of one player's results, newest first; see history.ts. */
  history: string[];
  totals: Totals;
  decks: StoredDeck;
  /** The users' own pictures as `data:` addresses, by hash. */
  images: string;
  tasks: Task;
  scores: Score;
  /** Score ids, best first. */
  ranking: string;
  /** Saves that could not be read, or that wait behind another of the same player and game. */
  setAside: unknown;
  /** What belongs to this device and to no backup, such as a linked file. */
  device: unknown;
}

export type StoreName = keyof Rows;

export const DATABASE_NAME = 'pocket-playroom';
export const DATABASE_VERSION = 7;
export const STORE_NAMES: StoreName[] = [
  'profiles',
  'saves',
  'results',
  'history',
  'totals',
  'decks',
  'images',
  'tasks',
  'scores',
  'ranking',
  'setAside',
  'device',
];

/** The key of a save or of totals. Everything of one player's starts with `playerKey(id, '')`. */
export function playerKey(profileId: string, game: GameId): string {
  return `${profileId}/${game}`;
}

/** Random, so that the data of two devices merges by union. `randomUUID` is missing on plain HTTP. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (word) =>
    word.toString(36).padStart(7, '0'),
  ).join('');
}
