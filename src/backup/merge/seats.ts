import * as v from 'valibot';
import { seatSchema } from '../../../machines/shared/save.ts';
import type { Seat } from '../../../machines/shared/seats.ts';
import { seatsOf } from '../../storage/seats.ts';
import type { Children, Tablemates } from './children.ts';
import { best } from './choose.ts';

/** The seats of one match, as each copy of it has them. */
export type Seatings = Seat[][];

/** None unless all of them are sound. */
export function seatsIn(save: unknown): Seat[] {
  const seats = seatsOf(save);
  return seats.every((seat) => v.is(seatSchema, seat)) ? seats : [];
}

/** The save with its seats changed. If none of them does, it is the same object. */
export function withSeats<S>(save: S, change: (seats: Seat[]) => Seat[]): S {
  const before = seatsIn(save);
  const seats = change(before);
  if (seats.every((seat, place) => seat === before[place])) return save;
  return { ...save, state: { ...Object(save).state, seats } };
}

export function addTablemates(tablemates: Tablemates, seatings: Seatings): void {
  const players = seatings.flatMap((seats) =>
    seats.flatMap(({ profileId }, place) => (profileId ? { profileId, place } : [])),
  );
  for (const { profileId, place } of players) {
    const mates = tablemates.get(profileId) ?? new Set();
    for (const other of players) if (other.place !== place) mates.add(other.profileId);
    tablemates.set(profileId, mates);
  }
}

/**
 * Ranks the ids that copies give for one seat. A player outranks the guest left by their deletion. Two players
 * claim a seat only after a mistaken yes, which handed it from the newer profile to the older.
 */
export function claimOf(id: string | null, children: Children): number[] {
  return [children.get(id ?? '')?.createdAt ?? -1];
}

/** One copy's seats, with each taken by whoever has the best claim. An unchanged seat is the same object. */
export function reseat<S extends Seat>(seats: S[], seatings: Seatings, children: Children): S[] {
  return seats.map((seat, place) => {
    const claims = seatings
      .flatMap((copy) => copy[place] ?? [])
      .map(({ profileId, name, avatar }) => ({ id: children.get(profileId ?? '')?.id, name, avatar }));
    const { id, name, avatar } = best(claims, (claim) => claimOf(claim.id ?? null, children));
    const isUnchanged = id === seat.profileId && name === seat.name && avatar === seat.avatar;
    return id === undefined || isUnchanged ? seat : { ...seat, profileId: id, name, avatar };
  });
}
