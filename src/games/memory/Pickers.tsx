import type { VNode } from 'preact';
import { LEVELS, PAIRS, type Level } from '../../../machines/memory/levels.ts';
import { Button } from '../../ui/Button.tsx';
import { Chips } from '../../ui/Chips.tsx';
import { plusIcon } from '../../ui/icons.ts';
import { levelName } from './card.ts';
import { ThemePicture } from './Face.tsx';
import { LEVEL_ACCENTS, LevelPicture } from './LevelPicture.tsx';
import { t } from './text.ts';
import type { ThemeId, ThemeListing } from './themes.ts';

interface PickerProps<T> {
  value: T;
  onChange: (value: T) => void;
  hide?: 'legend';
}

export function LevelChips({ isFixed, ...choice }: PickerProps<Level> & { isFixed?: boolean }): VNode {
  const chips = LEVELS.map((level) => ({
    value: level,
    label: levelName(level),
    picture: <LevelPicture level={level} />,
    note: t('cardCount', { count: 2 * PAIRS[level] }),
    accent: LEVEL_ACCENTS[level],
    disabled: isFixed && level !== choice.value,
  }));
  return (
    <Chips class="memory-levels" legend={t(isFixed ? 'fixedLevel' : 'level')} chips={chips} {...choice} />
  );
}

export function ThemeChips({ themes, ...choice }: PickerProps<ThemeId> & { themes: ThemeListing[] }): VNode {
  const chips = themes.map((theme) => ({
    value: theme.id,
    label: theme.name,
    picture: <ThemePicture theme={theme} />,
  }));
  return <Chips class="memory-themes" legend={t('theme')} chips={chips} {...choice} />;
}

export function MoreThemes({ onClick }: { onClick: () => void }): VNode {
  function showMore(): void {
    // The button is about to go, so a keyboard goes on from the themes.
    document.querySelector<HTMLElement>('.memory-themes :checked')?.focus();
    onClick();
  }
  return (
    <Button class="memory-more" icon={plusIcon} onClick={showMore}>
      {t('moreThemes')}
    </Button>
  );
}
