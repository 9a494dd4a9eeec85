import type { AnyStateMachine } from 'xstate';
import type { Seat } from './seats.ts';
import type { Summary } from './summary.ts';

/** A game's word: its route, and its key in saves and results. */
export type GameId = string;

/** What every machine's context holds, beside its own facts. It is plain JSON, and it is the save. */
export interface MatchState {
  seats: Seat[];
}

/** Visible playing time. The runner sends it about once a second to a machine that can take it. */
export interface TickEvent {
  type: 'TICK';
  ms: number;
}

/**
 * Goes straight to the ending of a match that is decided, past a last animation, question or explanation. A machine
 * takes it whenever its summary is no longer `abandoned`, and at no other time.
 */
export interface ConcludeEvent {
  type: 'CONCLUDE';
}

/**
 * A game without its views. The machine takes a state as its input and context, starts in `resuming`, and
 * ends the match by reaching a top-level final state.
 */
export interface GameLogic<Options, State extends MatchState, Machine extends AnyStateMachine> {
  id: GameId;
  saveVersion: number;
  machine: Machine;
  /** Its seeds are below this, where they must fit in a short code. */
  seeds?: number;
  /** `starter` is the seat whose turn it is to go first. */
  begin(options: Options, seats: Seat[], seed: number, starter: number): State;
  /** Checks a stored state, migrating it if it is older. Throws when it cannot be played. */
  parse(raw: unknown, version: number): State;
  /** For a match that is not decided, the ending and every outcome are `abandoned`. */
  summarise(state: State): Summary;
  /** What to show of a match that can still be played, where its summary would give an answer away. */
  standing?(state: State): Summary;
  /**
   * For a game that times its steps: how long the one in hand has taken. Its machine is then ticked up to the very
   * moment of each person's event, and on each whole second of this count.
   */
  stopwatch?(state: State): number;
}
