import { isRecord } from '../../lib/records.ts';
import { listRows, type Tables } from '../tables.ts';
import { countRivals } from '../tally.ts';

const RESULTS_AT_A_TIME = 200;

/** Version 2 counted a match once for each robot or guest in it. Only Pig could seat more than one. */
export async function countGamesOnce({ tables }: { tables: Tables }): Promise<void> {
  for (const [key, totals] of await tables.list('totals')) {
    if (!key.endsWith('/pig') || !isRecord(totals)) continue;
    const rivals = { computer: {}, guest: {} };
    const ids = await listRows(tables, 'history', { prefix: `${key}/` });
    while (ids.length > 0) {
      const page = ids.splice(-RESULTS_AT_A_TIME).map((id) => tables.get('results', `${id}`));
      for (const result of await Promise.all(page)) {
        if (Array.isArray(result?.seats) && result.seats.every(isRecord)) countRivals(rivals, result);
      }
    }
    tables.put('totals', key, { ...totals, rivals });
  }
}
