import type { VNode } from 'preact';
import { Chips, type Chip } from '../ui/Chips.tsx';
import { t } from './players-text.ts';

interface GroupChipsProps<T> {
  legend: string;
  chips: Chip<T>[];
  /** One for each child. */
  values: T[];
  onChange: (value: T) => void;
  hide?: 'legend';
  class: string;
}

/** One choice for several children. Where they differ, no chip is chosen, and each says how many have it. */
export function GroupChips<T>({ chips, values, ...rest }: GroupChipsProps<T>): VNode {
  const isMixed = new Set(values).size > 1;
  const counted = chips.map((chip) => {
    const count = values.filter((value) => value === chip.value).length;
    return isMixed && count > 0 ? { ...chip, note: t('several.children', { count }) } : chip;
  });
  return (
    <>
      <Chips {...rest} chips={counted} value={isMixed ? undefined : values[0]} />
      {isMixed && <small>{t('several.differ')}</small>}
    </>
  );
}
