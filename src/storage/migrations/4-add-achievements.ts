import { isRecord } from '../../lib/records.ts';
import { passingOverDamage } from '../damage.ts';
import { playerKey, type Achievements } from '../schema.ts';
import { pagesOf, type Tables } from '../tables.ts';
import { countAchievements } from '../tally.ts';

const none = (): Achievements => ({ timesRight: {}, winsOver: {}, longestPerfect: {} });

/** Version 3 kept only the latest tries. Toys and the garden need all that was ever achieved. */
export async function addAchievements({ tables }: { tables: Tables }): Promise<void> {
  const achieved = new Map<string, Achievements>();
  for await (const page of pagesOf(passingOverDamage(tables), 'results')) {
    for (const [, result] of page) {
      for (const seat of result.seats) {
        const { profileId } = seat;
        // A file may seat a player twice. Totals count the first seat.
        if (!profileId || seat !== result.seats.find((other) => other.profileId === profileId)) continue;
        const key = playerKey(profileId, result.game);
        const soFar = achieved.get(key) ?? none();
        countAchievements(soFar, result, seat);
        achieved.set(key, soFar);
      }
    }
  }
  for (const [key, totals] of await tables.list('totals')) {
    if (isRecord(totals)) tables.put('totals', key, { ...totals, ...(achieved.get(key) ?? none()) });
  }
}
