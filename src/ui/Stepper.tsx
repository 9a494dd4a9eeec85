import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { Button } from './Button.tsx';
import './fields.css';
import { minusIcon, plusIcon } from './icons.ts';
import { t } from './text.ts';

interface StepperProps {
  label: string;
  /** As typed: whoever uses it says what is wrong with it. */
  value: string;
  min: number;
  max: number;
  step?: number;
  onChange: (value: string) => void;
}

/** A number to type, between buttons for small fingers. */
export function Stepper({ label, value, min, max, step = 1, onChange }: StepperProps): VNode {
  const id = useId();
  const nudge = (by: number): void => {
    const typed = Math.trunc(Number(value)) || 0;
    onChange(String(Math.max(min, Math.min(max, typed + by))));
  };
  return (
    <div class="stepper" data-repeats>
      <label for={id}>{label}</label>
      <Button kind="round" icon={minusIcon} label={t('fewer')} onClick={() => nudge(-step)} />
      <input
        id={id}
        type="text"
        inputMode="numeric"
        autocomplete="off"
        value={value}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
      <Button kind="round" icon={plusIcon} label={t('more')} onClick={() => nudge(step)} />
    </div>
  );
}
