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
import { CHOICES_BY_AGE, choicesSchema, OPPONENTS, planFor } from './choices.ts';
import { SampleCard } from './Face.tsx';
import { LEVEL_ACCENTS } from './LevelPicture.tsx';
import { LevelChips, MoreThemes, ThemeChips } from './Pickers.tsx';
import { isBuiltInTheme, listingOf, USUAL_THEME } from './themes.ts';
import { useThemes } from './useThemes.ts';

export function Setup({ player, start }: SetupProps<MemoryOptions>): VNode | null {
  const [choices, choose] = useChoices(player, 'memory', choicesSchema, CHOICES_BY_AGE);
  const { themes, showMore } = useThemes(!isBuiltInTheme(choices.theme));
  if (!themes) return null;

  const { opponent, friendId } = choices;
  // The remembered theme may be a deck that has gone.
  const theme = themes.find(({ id }) => id === choices.theme) ?? listingOf({ theme: USUAL_THEME });
  const seats = [profileSeat(player), ...(opponent === 'friend' ? [friendSeat(player, friendId)] : [])];
  const fixedLevel = fixedLevelFor(card, seats);
  const shownLevel = LEVELS.find((level) => level === fixedLevel) ?? choices.level;
  const showsFriends = opponent === 'friend' && friendsOf(player).length > 0;

  return (
    <SetupForm
      class={`memory-setup ${showsFriends ? 'with-friends' : ''} ${showMore ? '' : 'with-decks'}`}
      hero={
        <span class="memory-hero" data-accent={LEVEL_ACCENTS[shownLevel]}>
          <SampleCard theme={theme} isUp />
          <SampleCard />
          <SampleCard theme={theme} isUp />
        </span>
      }
      summary={theme.shortfall?.(shownLevel)}
      onStart={() => start(planFor({ level: choices.level, theme: theme.id }, choose), seats)}
    >
      <LevelChips
        value={shownLevel}
        isFixed={fixedLevel !== undefined}
        onChange={(level) => choose({ level })}
      />
      <div class="memory-theme-choice">
        <ThemeChips themes={themes} value={theme.id} onChange={(chosen) => choose({ theme: chosen })} />
        {showMore && <MoreThemes onClick={showMore} />}
      </div>
      <OpponentChips among={OPPONENTS} value={opponent} onChange={(chosen) => choose({ opponent: chosen })} />
      {showsFriends && (
        <FriendChips player={player} value={friendId} onChange={(chosen) => choose({ friendId: chosen })} />
      )}
    </SetupForm>
  );
}
