import type { GameTile } from '../match/tile.ts';
import type { TimesRight } from '../progress/growth.ts';
import type { Totals } from '../storage/schema.ts';

/** What a toy does when it is tapped. */
export type Move =
  'hop' | 'rock' | 'drive' | 'float' | 'spin' | 'launch' | 'ring' | 'grow' | 'stomp' | 'vanish';

/** "Finish a game" while it is still to do, and "For finishing a game" once it is done. */
export type Wording = 'how' | 'why';

export interface Goal {
  words(wording: Wording): string;
  /** For a child who cannot read the words. Without one, the game's own picture is used. */
  picture?: string;
  /** A number or two beside that picture. */
  mark?(): string;
  needed: number;
  /** From this game's totals, and the right answers in every game. No further result may lower it. */
  reached(totals: Totals, timesRight: TimesRight): number;
}

/** Each game exports its own as `toys` from a `toys.ts`, the soonest earned first. */
export interface Toy {
  /** Profiles store it, so it never changes. No two toys share one. */
  id: string;
  name(): string;
  picture: string;
  move: Move;
  goal: Goal;
  /** The avatar that it unlocks. */
  avatar?: string;
  /** It arrives with no parcel and no fanfare. */
  isQuiet?: boolean;
}

export interface GameToy extends Toy {
  game: GameTile;
}
