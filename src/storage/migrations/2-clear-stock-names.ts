import { isRecord } from '../../lib/records.ts';
import { pagesOf, type Tables } from '../tables.ts';

/** What version 1 stored for guests and robots. They are now named as they are shown, in the reader's language. */
const STOCK_NAMES: unknown[] = ['Guest', 'Guest 2', 'Guest 3', 'Robo', 'Bolt', 'Gizmo'];

function hasStockName(seat: unknown): boolean {
  return isRecord(seat) && !seat.profileId && STOCK_NAMES.includes(seat.name);
}

function withSeatsUnnamed<T>(holder: T): T {
  if (!isRecord(holder) || !Array.isArray(holder.seats) || !holder.seats.some(hasStockName)) return holder;
  return {
    ...holder,
    seats: holder.seats.map((seat) => (hasStockName(seat) ? { ...seat, name: '' } : seat)),
  };
}

/** Takes a result or a save, however damaged. One that needs no change is returned as the same object. */
export function withoutStockNames<T>(row: T): T {
  if (!isRecord(row)) return row;
  const state = withSeatsUnnamed(row.state);
  return withSeatsUnnamed(Object.is(state, row.state) ? row : { ...row, state });
}

export async function clearStockNames({ tables }: { tables: Tables }): Promise<void> {
  for (const store of ['results', 'saves', 'setAside'] as const) {
    for await (const page of pagesOf(tables, store)) {
      for (const [key, row] of page) {
        const cleared = withoutStockNames(row);
        if (!Object.is(cleared, row)) tables.put(store, key, cleared);
      }
    }
  }
  // A result's score copies its seat's name. A score without a result was loaded, and its name is a person's own.
  for await (const page of pagesOf(tables, 'scores')) {
    for (const [key, score] of page) {
      if (hasStockName(score) && (await tables.get('results', key)))
        tables.put('scores', key, { ...score, name: '' });
    }
  }
}
