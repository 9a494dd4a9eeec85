import type { ComponentType } from 'preact';
import type { Actor, AnyStateMachine } from 'xstate';
import type { GameLogic, MatchState } from '../../machines/shared/game.ts';
import type { Seat } from '../../machines/shared/seats.ts';
import type { ChallengeNote, Profile, Totals } from '../storage/schema.ts';
import type { Sound } from '../ui/sound.ts';
import type { GameCard } from './card.ts';
import type { GameTile } from './tile.ts';

/** A match's options, or a way to load them, given the match's seed, that may reject with `CannotStart`. */
export type Plan<Options> = Options | ((seed: number) => Promise<Options>);

/** Its message says why, in words for the player. */
export class CannotStart extends Error {}

interface GameProps {
  player: Profile;
  /** Of every game, hidden ones too. */
  tiles: GameTile[];
  /** Why the last plan could not be loaded. */
  problem: string | undefined;
}

export interface SetupProps<Options> extends GameProps {
  start: (plan: Plan<Options>, seats: Seat[]) => void;
}

export interface BoardProps<Options, Machine extends AnyStateMachine> extends GameProps {
  actor: Actor<Machine>;
  /** The player's bests in this game from before this match, to tell a new best by. */
  before: Pick<Totals, 'variants'>;
  /** Set if the match was started from a challenge, which sets no best. */
  challenge: ChallengeNote | undefined;
  /** The player has never played this game to an end or given one up: show them how, with a `Hand`. */
  isFirstTime: boolean;
  /**
   * Begins another match with the same seats, without asking. An unfinished one is abandoned, but one that is
   * decided shows its ending instead.
   */
  restart: (plan: Plan<Options>) => void;
  /** Leaves the match for the setup, without asking. It is recorded as after New game. */
  showSetup: () => void;
  showHelp: () => void;
}

export interface HelpProps<State> {
  player: Profile;
  /** Of the match on screen, if there is one. */
  state?: State;
}

/** All that a game gives the runner. */
export interface Game<Options, State extends MatchState, Machine extends AnyStateMachine> {
  card: GameCard;
  logic: GameLogic<Options, State, Machine>;
  Setup: ComponentType<SetupProps<Options>>;
  Board: ComponentType<BoardProps<Options, Machine>>;
  Help: ComponentType<HelpProps<State>>;
  /** Played when a person wins. */
  winTune: Sound;
  /** Its leaderboard stands beside the board where there is room. Any other is one tap away. */
  showsRecordBeside?: boolean;
  /** Set where the board has its own help and mute buttons, so that the bar does not repeat them. */
  hasOwnControls?: boolean;
}

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- the runner hands each game its own types back
export type AnyGame = Game<any, any, any>;
