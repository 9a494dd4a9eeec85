import type { VNode } from 'preact';
import { LEVELS } from '../../../machines/memory/levels.ts';
import type { MemoryOptions } from '../../../machines/memory/rules.ts';
import { fixedLevelFor } from '../../match/fixed-level.ts';
import type { SetupProps } from '../../match/game.ts';
import { FriendChips, OpponentChips } from '../../match/SeatChips.tsx';
import { friendSeat, friendsOf, profileSeat } from '../../match/seating.ts';
import { SetupForm } from '../../match/SetupForm.tsx';
import { useChoices } from '../../match/useChoices.ts';
import { card } from './card.ts';
import { CHOICES_BY_AGE, choicesSchema, OPPONENTS, optionsFor } from './choices.ts';
import { SampleCard } from './Face.tsx';
import { LEVEL_ACCENTS } from './LevelPicture.tsx';
import { LevelChips, ThemeChips } from './Pickers.tsx';

export function Setup({ player, start }: SetupProps<MemoryOptions>): VNode {
  const [choices, choose] = useChoices(player, 'memory', choicesSchema, CHOICES_BY_AGE);
  const { opponent, friendId, theme } = choices;
  const seats = [profileSeat(player), ...(opponent === 'friend' ? [friendSeat(player, friendId)] : [])];
  const fixedLevel = fixedLevelFor(card, seats);
  const shownLevel = LEVELS.find((level) => level === fixedLevel) ?? choices.level;
  const showsFriends = opponent === 'friend' && friendsOf(player).length > 0;

  return (
    <SetupForm
      class={showsFriends ? 'memory-setup with-friends' : 'memory-setup'}
      hero={
        <span class="memory-hero" data-accent={LEVEL_ACCENTS[shownLevel]}>
          <SampleCard theme={theme} isUp />
          <SampleCard />
          <SampleCard theme={theme} isUp />
        </span>
      }
      onStart={() => start(optionsFor(choices), seats)}
    >
      <LevelChips
        value={shownLevel}
        isFixed={fixedLevel !== undefined}
        onChange={(level) => choose({ level })}
      />
      <ThemeChips value={theme} onChange={(chosen) => choose({ theme: chosen })} />
      <OpponentChips among={OPPONENTS} value={opponent} onChange={(chosen) => choose({ opponent: chosen })} />
      {showsFriends && (
        <FriendChips player={player} value={friendId} onChange={(chosen) => choose({ friendId: chosen })} />
      )}
    </SetupForm>
  );
}
