import type * as v from 'valibot';
import type { AnyGame } from '../match/game.ts';
import type { Profile } from '../storage/schema.ts';

// A deal is all that makes two matches the same game: plain JSON, with nobody's name in it. A rival is how the
// friend who sent it did.

/** One seat's part in a finished match. */
export interface Played<State> {
  state: State;
  seat: number;
  /** Older saves lack it. */
  seed: number | undefined;
}

export interface Rival {
  score: number;
}

/** One kind of short code: a few whole numbers, and the deal that they stand for. Once released, it never changes. */
export interface CodeFormat<Deal, State> {
  /** The code's first character, which no other format has. */
  letter: string;
  /** Each number is below its size. */
  sizes: number[];
  /** A guess, which is used only if `dealFor` makes of it the very deal that was played. */
  numbersFor(played: Played<State>): (number | undefined)[];
  /** May reject with `CannotStart`. */
  dealFor(numbers: number[]): Deal | Promise<Deal>;
}

/** A deal, made ready for one player. */
export interface Invitation<State> {
  /** What was chosen, such as a level and a theme. */
  choices: string[];
  /** How this player's game differs from the friend's. */
  note?: string;
  options: unknown;
  seed?: number;
  /** Lays the dealt state out as the friend had it. */
  arrange?: (dealt: State) => State;
  /** `data:` addresses by name, to store before the match starts. */
  images?: Record<string, string>;
}

/** All that a game says about its challenges. */
export interface Challenger<Deal, Theirs extends Rival, State> {
  game: AnyGame;
  dealSchema: v.GenericSchema<unknown, Deal>;
  rivalSchema: v.GenericSchema<unknown, Theirs>;
  /** Whether anyone could have done so with this deal. */
  isPossible(deal: Deal, rival: Theirs): boolean;
  /** All are read, and the first that suits a match is written. */
  codes: CodeFormat<Deal, State>[];
  /** Left out if every ending offers a challenge. */
  canGive?(played: Played<State>): boolean;
  dealOf(played: Played<State>): Deal | Promise<Deal>;
  /** Undefined if the score would be no fair mark for someone who plays alone. */
  rivalOf(played: Played<State>): Theirs | undefined;
  /** Stores nothing. Rejects with `CannotStart` if a grown-up's choice rules the deal out. */
  invite(deal: Deal, player: Profile, rival?: Theirs): Invitation<State> | Promise<Invitation<State>>;
  /** The lone player's score, to set beside the rival's. */
  scoreOf(state: State): number;
  scoreName(score: number): string;
  fewerWins?: boolean;
}

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- each game is handed its own types back
export type AnyChallenger = Challenger<any, any, any>;

/** A way to load each game's challenger, by the game's id. */
export type Challengers = Map<string, () => Promise<AnyChallenger>>;
