import { MOST_SQUARES } from '../../../machines/array/logic.ts';
import type { ArrayOptions } from '../../../machines/array/state.ts';
import type { Profile } from '../../storage/schema.ts';
import { countOf, readTotals } from '../../storage/totals.ts';
import { useStored } from '../../storage/useStored.ts';

/** The player's wins and losses under these rules, for a screen with no room for the leaderboard. */
export function useTally(player: Profile, options: ArrayOptions): { won: number; lost: number } | undefined {
  const totals = useStored(['totals'], (tables) => readTotals(tables, player.id, 'array'), [player.id]);
  const { [MOST_SQUARES]: most = {}, ...classic } = totals?.tally ?? {};
  const tally = options.mostSquares ? { most } : classic;
  return totals && { won: countOf(tally, 'win'), lost: countOf(tally, 'loss') };
}
