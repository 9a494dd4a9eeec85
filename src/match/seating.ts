import { at } from '../../machines/shared/list.ts';
import type { Seat } from '../../machines/shared/seats.ts';
import { isolated } from '../i18n/isolate.ts';
import { profiles } from '../storage/profiles.ts';
import type { Profile } from '../storage/schema.ts';
import { t } from './text.ts';

export const OPPONENTS = ['computer', 'friend', 'solo'] as const;
export type Opponent = (typeof OPPONENTS)[number];

/** In place of a profile's id. */
export const GUEST = 'guest';

export function profileSeat({ id, name, avatar }: Profile): Seat {
  return { kind: 'person', name, avatar, profileId: id };
}

/** The seat under its player's present name and avatar, which may have changed since the match was saved. */
export function upToDate(seat: Seat): Seat {
  const profile = profiles.get()?.find(({ id }) => id === seat.profileId);
  return profile ? { ...seat, name: profile.name, avatar: profile.avatar } : seat;
}

export function computerSeat(level: string): Seat {
  return { kind: 'computer', name: '', avatar: 'robot', profileId: null, level };
}

export function friendsOf(player: Profile): Profile[] {
  return (profiles.get() ?? []).filter(({ id }) => id !== player.id);
}

/** The friend with this id, or a guest if there is none. */
export function friendSeat(player: Profile, friendId: string): Seat {
  const friend = friendsOf(player).find(({ id }) => id === friendId);
  return friend ? profileSeat(friend) : { kind: 'person', name: '', avatar: 'guest', profileId: null };
}

export function guestName(number = 1): string {
  return t('guest', { number });
}

/** Seats as they are shown. Guests and robots are stored without names, and get theirs in order of seating. */
export function named<S extends Seat>(seats: S[]): S[] {
  return seats.map((seat, place) => {
    if (seat.name) return seat;
    const alike = seats.slice(0, place + 1).filter(({ kind, profileId }) => kind === seat.kind && !profileId);
    const number = alike.length;
    return { ...seat, name: seat.kind === 'computer' ? t('robot', { number }) : guestName(number) };
  });
}

/** "Ada wins!", or that it is a draw if there is no winner. */
export function announceWinner(seats: Seat[], winner: number | null): string {
  return winner === null ? t('draw') : t('wins', { name: isolated(at(named(seats), winner).name) });
}
