import type { Seat } from '../../../machines/shared/seats.ts';
import { asGuest } from '../../storage/saves.ts';
import type { Profile, Result } from '../../storage/schema.ts';
import type { Contents } from '../contents.ts';
import { idsOf } from './children.ts';
import { withSeats } from './seats.ts';

/** The backup's players who were deleted on this device, and have not been given a place on it again. */
export function deletedPlayers(
  here: Profile[],
  arriving: Profile[],
  wasDeleted: (id: string) => boolean,
): Profile[] {
  const idsHere = new Set(here.flatMap(idsOf));
  return arriving.filter(
    (profile) => idsOf(profile).some(wasDeleted) && !idsOf(profile).some((id) => idsHere.has(id)),
  );
}

function withGuests<S extends Seat>(seats: S[], isGone: (id: string) => boolean): S[] {
  return seats.map((seat) => (seat.profileId !== null && isGone(seat.profileId) ? asGuest(seat) : seat));
}

/** The result with a guest in the seats of those who are gone. If there are none, it is the same object. */
export function withGuestsFor(result: Result, isGone: (id: string) => boolean): Result {
  const seats = withGuests(result.seats, isGone);
  return seats.every((seat, place) => seat === result.seats[place]) ? result : { ...result, seats };
}

/** Contents as they would be if these players had been deleted before the backup was made. */
export function withoutPlayers(contents: Contents, players: Profile[]): Contents {
  const ids = new Set(players.flatMap(idsOf));
  const isGone = (id: string): boolean => ids.has(id);
  const reseated = <S>(save: S): S => withSeats(save, (seats) => withGuests(seats, isGone));
  return {
    ...contents,
    profiles: contents.profiles.filter(({ id }) => !isGone(id)),
    saves: contents.saves.filter(({ profileId }) => !isGone(profileId)).map(reseated),
    setAside: contents.setAside
      .filter(({ key }) => !key.split('/').some(isGone))
      .map(({ key, value }) => ({ key, value: reseated(value) })),
    results: contents.results.flatMap((result) => {
      const shared = withGuestsFor(result, isGone);
      return shared === result || shared.seats.some(({ profileId }) => profileId !== null) ? shared : [];
    }),
  };
}
