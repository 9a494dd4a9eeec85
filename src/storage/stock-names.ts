import { isRecord } from '../lib/records.ts';

/** What version 1 stored for guests and robots. They are now named as they are shown, in the reader's language. */
const STOCK_NAMES: unknown[] = ['Guest', 'Guest 2', 'Guest 3', 'Robo', 'Bolt', 'Gizmo'];

export function hasStockName(seat: unknown): boolean {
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
