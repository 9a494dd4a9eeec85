import { dayKey } from '../history.ts';
import { pagesOf } from '../slices.ts';
import type { Tables } from '../tables.ts';

const RESULT_KEY = /^(.*\/)((\d{16})\/[^/]+)$/;

/** Version 6 had a row of history for each result, and those rows were most of a restore's writes. */
export async function groupHistoryByDay({ tables }: { tables: Tables }): Promise<void> {
  const days = new Map<string, string[]>();
  for await (const page of pagesOf(tables, 'history')) {
    const oldKeys: string[] = [];
    for (const [key] of page) {
      const [, prefix, line, time] = RESULT_KEY.exec(key) ?? [];
      if (!prefix || !line) continue;
      const day = dayKey(prefix, Number.MAX_SAFE_INTEGER - Number(time));
      if (!days.has(day)) days.set(day, []);
      days.get(day)?.push(line);
      oldKeys.push(key);
    }
    await tables.deleteAll('history', oldKeys);
  }
  for (const [day, lines] of days) tables.put('history', day, lines);
}
