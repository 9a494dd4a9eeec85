import type { ComponentType } from 'preact';
import type { SeatSummary, Summary } from '../../machines/shared/summary.ts';
import type { EndingRules, GameRules } from '../storage/schema.ts';
import type { Accent } from '../ui/accent.ts';
import type { GameTile } from './tile.ts';

// Words are functions, so that they are looked up as they are shown.

export interface Ending extends EndingRules {
  /** Its heading in a leaderboard. */
  name(): string;
  /** What one such ending is called, where the heading is a plural. */
  nameOfOne?(): string;
  /** There was nobody to beat. */
  isUnopposed?: boolean;
  /** It stands for another set of rules, which its variants name. A leaderboard lists it after the total of the rest. */
  isApart?: boolean;
  /** Said of such a result in a list, where it is not the usual kind. */
  note?(): string;
}

export interface Level {
  id: string;
  name(): string;
  accent: Accent;
}

/** Levels that a grown-up can fix for a child. */
export interface Levels<Options = unknown> {
  /** The easiest first. */
  all: Level[];
  /** `1em` square. */
  Picture: ComponentType<{ level: string }>;
  /**
   * Given where a match has one level, in the `options` that its state keeps. A game that gives each seat its own
   * asks `fixedLevelFor` as it plans a match.
   */
  of?(options: Options): string;
  applyTo?(options: Options, level: string): Options;
}

/** A number that is chosen in Settings, for the whole device. */
export interface GameSetting {
  /** Its name among the stored settings. */
  key: string;
  legend(): string;
  usual: number;
  min: number;
  max: number;
  choices: { value: number; name(): string; picture: string }[];
}

/** All that the rest of the app knows of a game. */
export interface GameCard extends GameTile, GameRules {
  endings: Record<string, Ending>;
  /** For a variant that has no title of its own. Empty if the game has only one. */
  variantName?(variant: string): string;
  /** Such as "4 stars". */
  scoreName(score: number, variant: string): string;
  /** How a lone player did, where that is more than the score's name. */
  soloScoreName?(seat: SeatSummary, variant: string): string;
  /** A closer look at one result, which any list of results offers under this name. */
  recap?: { name(): string; View: ComponentType<{ result: Summary }> };
  levels?: Levels;
  /** Played alone, its variant is the level and its score is up to this many stars. */
  mostStars?: number;
  setting?: GameSetting;
  /** A line for About. */
  credit?(): string;
}
