import type { VNode } from 'preact';
import { THEMES, type Theme } from '../../../machines/memory/cards.ts';
import { LEVELS, PAIRS, type Level } from '../../../machines/memory/levels.ts';
import { Chips } from '../../ui/Chips.tsx';
import { levelName } from './card.ts';
import { ThemePicture } from './Face.tsx';
import { LEVEL_ACCENTS, LevelPicture } from './LevelPicture.tsx';
import { t } from './text.ts';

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

export function ThemeChips(choice: PickerProps<Theme>): VNode {
  const chips = THEMES.map((theme) => ({
    value: theme,
    label: t(`theme.${theme}`),
    picture: <ThemePicture theme={theme} />,
  }));
  return <Chips class="memory-themes" legend={t('theme')} chips={chips} {...choice} />;
}
