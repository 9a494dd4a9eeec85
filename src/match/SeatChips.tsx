import type { VNode } from 'preact';
import { areMany } from '../storage/profiles.ts';
import type { Profile } from '../storage/schema.ts';
import { Avatar } from '../ui/Avatar.tsx';
import { Chips } from '../ui/Chips.tsx';
import { Picture } from '../ui/Picture.tsx';
import pictures from './match.pictures.json';
import { friendSeat, friendsOf, GUEST, guestName, type Opponent } from './seating.ts';
import { t } from './text.ts';

interface OpponentChipsProps<T extends Opponent> {
  among: readonly T[];
  value: T;
  onChange: (opponent: T) => void;
}

export function OpponentChips<T extends Opponent>({ among, ...choice }: OpponentChipsProps<T>): VNode {
  const chips = among.map((value) => ({
    value,
    label: t(`opponent.${value}`),
    picture: <Picture src={pictures[value]} />,
  }));
  return <Chips legend={t('opponent')} chips={chips} {...choice} />;
}

interface FriendChipsProps {
  player: Profile;
  /** A profile's id, or `GUEST`. */
  value: string;
  onChange: (friendId: string) => void;
}

/** Shown only where there is another profile to choose; otherwise a friend is a guest. */
export function FriendChips({ player, value, onChange }: FriendChipsProps): VNode | null {
  const friends = friendsOf(player);
  if (friends.length === 0) return null;
  const guest = { id: GUEST, name: guestName(), avatar: 'guest' };
  // After a whole class, the guest would be out of sight.
  const chips = (areMany(friends) ? [guest, ...friends] : [...friends, guest]).map(
    ({ id, name, avatar }) => ({
      value: id,
      label: name,
      picture: <Avatar avatar={avatar} />,
    }),
  );
  const chosen = friendSeat(player, value).profileId ?? GUEST;
  return (
    <Chips class="named-chips" legend={t('whichFriend')} chips={chips} value={chosen} onChange={onChange} />
  );
}
