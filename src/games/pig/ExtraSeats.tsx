import type { VNode } from 'preact';
import { MAX_SEATS, MIN_SEATS } from '../../../machines/pig/rules.ts';
import { range } from '../../../machines/shared/list.ts';
import type { Seat } from '../../../machines/shared/seats.ts';
import { friendsOf, GUEST, guestName } from '../../match/seating.ts';
import type { Profile } from '../../storage/schema.ts';
import { Avatar } from '../../ui/Avatar.tsx';
import { Chips } from '../../ui/Chips.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { closeIcon } from '../../ui/icons.ts';
import { ROBOT } from './choices.ts';
import { t } from './text.ts';

const NOBODY = '';

const idOf = ({ kind, profileId }: Seat): string => (kind === 'computer' ? ROBOT : (profileId ?? GUEST));

interface ExtraSeatsProps {
  player: Profile;
  seats: Seat[];
  onChange: (extras: string[]) => void;
}

/** A row of chips for the third player, and for the fourth once there is a third. */
export function ExtraSeats({ player, seats, onChange }: ExtraSeatsProps): VNode {
  const ids = seats.map(idOf);
  const offered = range(Math.min(seats.length + 1, MAX_SEATS)).slice(MIN_SEATS);

  const sit = (seat: number, id: string): void =>
    onChange([...ids.slice(MIN_SEATS, seat), ...(id === NOBODY ? [] : [id, ...ids.slice(seat + 1)])]);

  return (
    <>
      {offered.map((seat) => {
        const candidates = [
          { id: ROBOT, name: t('setup.robot'), avatar: 'robot' },
          { id: GUEST, name: guestName(), avatar: 'guest' },
          ...friendsOf(player).filter(({ id }) => id === ids[seat] || !ids.includes(id)),
        ];
        return (
          <Chips
            class="named-chips pig-seat-chips"
            legend={t('setup.seat', { number: seat + 1 })}
            chips={[
              { value: NOBODY, label: t('setup.nobody'), picture: <Icon path={closeIcon} /> },
              ...candidates.map(({ id, name, avatar }) => ({
                value: id,
                label: name,
                picture: <Avatar avatar={avatar} />,
              })),
            ]}
            value={ids[seat] ?? NOBODY}
            onChange={(id) => sit(seat, id)}
          />
        );
      })}
    </>
  );
}
