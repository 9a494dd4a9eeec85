import type { VNode } from 'preact';
import type { MemoryOptions } from '../../../machines/memory/rules.ts';
import type { SetupProps } from '../../match/game.ts';
import { FriendChips, OpponentChips } from '../../match/SeatChips.tsx';
import { friendSeat, profileSeat } from '../../match/seating.ts';
import { SetupForm } from '../../match/SetupForm.tsx';
import { useChoices } from '../../match/useChoices.ts';
import { LEVEL_ACCENTS } from './LevelPicture.tsx';
import { choicesSchema, fixedLevelOf, OPPONENTS, optionsFor } from './choices.ts';
import { SampleCard } from './Face.tsx';
import { LevelChips, ThemeChips } from './Pickers.tsx';

export function Setup({ player, start }: SetupProps<MemoryOptions>): VNode {
  const [choices, choose] = useChoices(player, 'memory', choicesSchema);
  const { opponent, friendId, theme } = choices;
  const options = optionsFor(player, choices);
  const seats = [profileSeat(player), ...(opponent === 'friend' ? [friendSeat(player, friendId)] : [])];

  return (
    <SetupForm
      hero={
        <span class="memory-hero" data-accent={LEVEL_ACCENTS[options.level]}>
          <SampleCard theme={theme} isUp />
          <SampleCard />
          <SampleCard theme={theme} isUp />
        </span>
      }
      onStart={() => start(options, seats)}
    >
      <LevelChips
        value={options.level}
        isFixed={fixedLevelOf(player) !== undefined}
        onChange={(level) => choose({ level })}
      />
      <ThemeChips value={theme} onChange={(chosen) => choose({ theme: chosen })} />
      <OpponentChips among={OPPONENTS} value={opponent} onChange={(chosen) => choose({ opponent: chosen })} />
      {opponent === 'friend' && (
        <FriendChips player={player} value={friendId} onChange={(chosen) => choose({ friendId: chosen })} />
      )}
    </SetupForm>
  );
}
