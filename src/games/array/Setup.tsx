import type { VNode } from 'preact';
import { LEVELS } from '../../../machines/array/bot.ts';
import type { ArrayOptions } from '../../../machines/array/state.ts';
import type { SetupProps } from '../../match/game.ts';
import { FriendChips, OpponentChips } from '../../match/SeatChips.tsx';
import { computerSeat, friendSeat, OPPONENTS, profileSeat } from '../../match/seating.ts';
import { SetupForm } from '../../match/SetupForm.tsx';
import { useChoices } from '../../match/useChoices.ts';
import { ArrayPicture } from '../../ui/ArrayPicture.tsx';
import { Chips } from '../../ui/Chips.tsx';
import { Die } from '../../ui/Die.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { Picture } from '../../ui/Picture.tsx';
import pictures from './array.pictures.json';
import { choicesSchema, optionsFrom } from './choices.ts';
import { t } from './text.ts';

const MoreChoices = lazy(async () => (await import('./MoreChoices.tsx')).MoreChoices);

export function Setup({ player, start }: SetupProps<ArrayOptions>): VNode {
  const [choices, choose] = useChoices(player, 'array', choicesSchema);
  const { opponent, level, friendId } = choices;
  const options = optionsFrom(choices);
  const others = { computer: [computerSeat(level)], friend: [friendSeat(player, friendId)], solo: [] };
  const seats = [profileSeat(player), ...others[opponent]];

  return (
    <SetupForm
      hero={
        <>
          <span class="array-hero-dice">
            <Die face={3} decorative />
            <Die face={4} decorative />
          </span>
          <span class="array-hero-block">
            <ArrayPicture rows={3} columns={4} />
          </span>
        </>
      }
      lead={t('setup.lead')}
      error={typeof options === 'string' ? options : undefined}
      onStart={() => typeof options !== 'string' && start(options, seats)}
      more={<MoreChoices choices={choices} choose={choose} seats={seats} />}
    >
      <OpponentChips among={OPPONENTS} value={opponent} onChange={(chosen) => choose({ opponent: chosen })} />
      {opponent === 'computer' && (
        <Chips
          legend={t('setup.strength')}
          chips={LEVELS.map((value) => ({
            value,
            label: t(`setup.level.${value}`),
            picture: <Picture src={pictures[value]} />,
          }))}
          value={level}
          onChange={(chosen) => choose({ level: chosen })}
        />
      )}
      {opponent === 'friend' && (
        <FriendChips player={player} value={friendId} onChange={(chosen) => choose({ friendId: chosen })} />
      )}
    </SetupForm>
  );
}
