import type { VNode } from 'preact';
import type { Seat } from '../../../machines/shared/seats.ts';
import type { Contestant, Level } from '../../../machines/trivia/draw.ts';
import { isolated } from '../../i18n/isolate.ts';
import { Avatar } from '../../ui/Avatar.tsx';
import { Chips, type Chip } from '../../ui/Chips.tsx';
import { levels } from './card.ts';
import { LevelPicture } from './LevelPicture.tsx';
import { fixedLevelOf } from './levels.ts';
import { t } from './text.ts';

interface LevelChipsProps {
  seat: Seat;
  contestant: Contestant;
  onChange: (level: Level) => void;
}

/** One player's level, beside their avatar. */
export function LevelChips({ seat, contestant: { level, isUnderFive }, onChange }: LevelChipsProps): VNode {
  const isFixed = fixedLevelOf(seat) !== undefined;
  const name = isolated(seat.name);
  const chips: Chip<Level>[] = [
    ...levels.all.map(({ id, name: label, accent }) => ({
      value: Number(id) as Level,
      label: label(),
      picture: <LevelPicture level={id} />,
      accent,
    })),
    { value: 'all', label: t('setup.level.all') },
  ];
  return (
    <div class="trivia-level">
      <p aria-hidden="true">
        <Avatar avatar={seat.avatar} />
        <bdi class="clipped">{seat.name}</bdi>
      </p>
      <Chips
        legend={t(isFixed ? 'setup.level.fixed' : 'setup.level', { name })}
        hide={isFixed ? undefined : 'legend'}
        chips={chips
          .slice(0, isUnderFive ? 2 : undefined)
          .map((chip) => ({ ...chip, disabled: isFixed && chip.value !== level }))}
        value={level}
        onChange={onChange}
      />
    </div>
  );
}
