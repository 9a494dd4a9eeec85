import type { Seat } from '../../machines/shared/seats.ts';
import type { Save } from './schema.ts';

/** The seats of a save that may be damaged, or from a newer version. The rest of a state is its game's business. */
export function seatsOf(save: unknown): (Seat | null)[] {
  const seats: unknown = Object(Object(save).state).seats;
  return Array.isArray(seats) ? seats : [];
}

export function hasSeat(save: unknown, profileId: string): save is Save {
  return seatsOf(save).some((seat) => seat?.profileId === profileId);
}
