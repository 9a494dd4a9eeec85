import type { SnapshotFrom } from 'xstate';
import type { pigMachine } from '../../../machines/pig/machine.ts';
import {
  beforeRoll,
  currentTurn,
  finishedTurns,
  holdWins,
  winnerOf,
  type PigState,
} from '../../../machines/pig/rules.ts';
import { at } from '../../../machines/shared/list.ts';
import type { Mood } from '../../match/Robo.tsx';

type Snapshot = SnapshotFrom<typeof pigMachine>;

export type PigMood = Mood | 'uneasy' | 'frantic';

/** The points at risk from which each worry shows. */
export const WORRY = { uneasy: 8, worried: 14, frantic: 20 };

/** The match as the players know it: without a roll that is still in the air. */
export function seenState(snapshot: Snapshot): PigState {
  return snapshot.matches('tumbling') ? beforeRoll(snapshot.context) : snapshot.context;
}

/** Who has banked, until the die is next thrown. */
function justBanked({ context }: Snapshot): number | undefined {
  const last = finishedTurns(context).at(-1);
  return context.faces.length === 0 && !last?.forfeited ? last?.seat : undefined;
}

/** The pig feels for whoever has the die, but does not cheer when a computer has beaten everyone. */
export function pigMood(snapshot: Snapshot): PigMood {
  const state = seenState(snapshot);
  const winner = winnerOf(state);
  if (winner !== null) return at(state.seats, winner).kind === 'person' ? 'delighted' : 'calm';
  const { points, forfeited } = currentTurn(state);
  if (forfeited) return 'dismayed';
  if (points >= WORRY.frantic) return 'frantic';
  if (points >= WORRY.worried) return 'worried';
  if (points >= WORRY.uneasy) return 'uneasy';
  if (points > 0 || snapshot.matches('tumbling')) return 'thinking';
  return justBanked(snapshot) === undefined ? 'calm' : 'delighted';
}

/** A computer minds its own luck, and never gloats over another player's 1. */
export function robotMood(snapshot: Snapshot, seat: number): Mood {
  const state = seenState(snapshot);
  const winner = winnerOf(state);
  if (winner !== null) return winner === seat ? 'delighted' : 'dismayed';
  if (justBanked(snapshot) === seat) return 'delighted';
  const turn = currentTurn(state);
  if (turn.seat !== seat) return holdWins(state) ? 'worried' : 'calm';
  if (turn.forfeited) return 'dismayed';
  if (holdWins(state)) return 'delighted';
  return turn.points >= WORRY.uneasy ? 'worried' : 'thinking';
}
