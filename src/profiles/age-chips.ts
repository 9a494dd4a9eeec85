import { AGES, type Age } from '../storage/schema.ts';
import type { Chip } from '../ui/Chips.tsx';
import { t } from './text.ts';

/** Null is no age. */
export const ageChips = (): Chip<Age | null>[] =>
  [...AGES, null].map((value) => ({ value, label: t(`age.${value ?? 'none'}`) }));
