import type { VNode } from 'preact';
import { AGES, type Age } from '../storage/schema.ts';
import { Chips } from '../ui/Chips.tsx';
import './roster.css';
import { t } from './text.ts';

interface AgeChipsProps {
  legend: string;
  /** With no value, no chip is chosen. */
  value: Age | 'none' | undefined;
  onChange: (age: Age | undefined) => void;
}

export function AgeChips({ legend, value, onChange }: AgeChipsProps): VNode {
  return (
    <Chips
      class="ages"
      legend={legend}
      chips={[...AGES, 'none' as const].map((age) => ({ value: age, label: t(`age.${age}`) }))}
      value={value}
      onChange={(age) => onChange(age === 'none' ? undefined : age)}
    />
  );
}
