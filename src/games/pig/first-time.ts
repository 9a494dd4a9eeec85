import { currentTurn, finishedTurns, playerOf, type PigState } from '../../../machines/pig/rules.ts';
import { WORRY } from './moods.ts';

/** Even a player who never holds is left in peace after this many turns. */
const TURNS_GUIDED = 3;

/** What the hand shows a new player, until they have banked: Roll, then Hold once the pig grows uneasy. */
export function stepToShow(state: PigState): 'roll' | 'hold' | 'continue' | undefined {
  const { seat, points, forfeited } = currentTurn(state);
  const played = finishedTurns(state).filter((turn) => turn.seat === seat);
  const hasLearnt = played.length >= TURNS_GUIDED || played.some((turn) => !turn.forfeited);
  if (hasLearnt || playerOf(state).kind === 'computer') return undefined;
  if (forfeited) return 'continue';
  return points >= WORRY.uneasy ? 'hold' : 'roll';
}
