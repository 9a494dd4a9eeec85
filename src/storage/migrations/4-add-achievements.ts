import { isRecord } from '../../lib/records.ts';
import { passingOverDamage } from '../damage.ts';
import { playerKey, type Achievements, type Totals } from '../schema.ts';
import { pagesOf } from '../slices.ts';
import type { Tables } from '../tables.ts';
import { countAchievements, countPair } from '../tally.ts';

type Added = Achievements & Pick<Totals, 'sums'>;

const none = (): Added => ({ timesRight: {}, winsOver: {}, longestPerfect: {}, sums: {} });

/**
 * Version 3 kept only the latest tries. Toys and the garden need all that was ever achieved, and the dice charts
 * need the sums of two dice.
 */
export async function addAchievements({ tables }: { tables: Tables }): Promise<void> {
  const achieved = new Map<string, Added>();
  for await (const page of pagesOf(passingOverDamage(tables), 'results')) {
    for (const [, result] of page) {
      for (const seat of result.seats) {
        const { profileId } = seat;
        // A file may seat a player twice. Totals count the first seat.
        if (!profileId || seat !== result.seats.find((other) => other.profileId === profileId)) continue;
        const key = playerKey(profileId, result.game);
        const soFar = achieved.get(key) ?? none();
        countAchievements(soFar, result, seat);
        for (const faces of seat.rolls) countPair({ sums: soFar.sums, products: {} }, faces);
        achieved.set(key, soFar);
      }
    }
  }
  for (const [key, totals] of await tables.list('totals')) {
    if (isRecord(totals)) tables.put('totals', key, { ...totals, ...(achieved.get(key) ?? none()) });
  }
}
