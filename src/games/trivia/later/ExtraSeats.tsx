import type { VNode } from 'preact';
import { at, range } from '../../../../machines/shared/list.ts';
import type { Seat } from '../../../../machines/shared/seats.ts';
import { catalogue } from '../../../i18n/catalogue.ts';
import { friendsOf, GUEST, guestName } from '../../../match/seating.ts';
import type { Profile } from '../../../storage/schema.ts';
import { Avatar } from '../../../ui/Avatar.tsx';
import { Button } from '../../../ui/Button.tsx';
import { Chips } from '../../../ui/Chips.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { closeIcon, plusIcon } from '../../../ui/icons.ts';
import english from './messages/extra-seats.en.json' with { type: 'json' };

const t = catalogue(english);

const NOBODY = '';
const FIRST_EXTRA = 2;

interface ExtraSeatsProps {
  player: Profile;
  seats: Seat[];
  maxSeats: number;
  onChange: (extras: string[]) => void;
}

/** A row of chips each for the third and fourth players, and the way to add them. */
export function ExtraSeats({ player, seats, maxSeats, onChange }: ExtraSeatsProps): VNode {
  const ids = seats.map(({ profileId }) => profileId ?? GUEST);
  const unseated = friendsOf(player).find(({ id }) => !ids.includes(id));
  const sit = (seat: number, id: string): void =>
    onChange([...ids.slice(FIRST_EXTRA, seat), ...(id === NOBODY ? [] : [id]), ...ids.slice(seat + 1)]);

  return (
    <>
      {range(seats.length)
        .slice(FIRST_EXTRA)
        .map((seat) => {
          const free = friendsOf(player).filter(({ id }) => id === ids[seat] || !ids.includes(id));
          const people = [...free, { id: GUEST, name: guestName(), avatar: 'guest' }];
          return (
            <Chips
              class="named-chips"
              legend={t('seat', { number: seat + 1 })}
              chips={[
                { value: NOBODY, label: t('nobody'), picture: <Icon path={closeIcon} /> },
                ...people.map(({ id, name, avatar }) => ({
                  value: id,
                  label: name,
                  picture: <Avatar avatar={avatar} />,
                })),
              ]}
              value={at(ids, seat)}
              onChange={(id) => sit(seat, id)}
            />
          );
        })}
      {seats.length < maxSeats && (
        <Button class="trivia-add" icon={plusIcon} onClick={() => sit(seats.length, unseated?.id ?? GUEST)}>
          {t('add')}
        </Button>
      )}
    </>
  );
}
