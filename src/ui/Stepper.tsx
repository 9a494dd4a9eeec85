import type { VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { withPlainDigits } from '../i18n/digits.ts';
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
  /** The buttons go from one multiple of this to the next. */
  step?: number;
  isWrong?: boolean;
  onChange: (value: string) => void;
}

/** A number to type, between buttons for small fingers. */
export function Stepper({ label, value, min, max, step = 1, isWrong, onChange }: StepperProps): VNode {
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (isWrong) field.current?.scrollIntoView({ block: 'nearest' });
  }, [isWrong]);
  const nudge = (by: 1 | -1): void => {
    const steps = (Number(withPlainDigits(value)) || 0) / step;
    const next = (by > 0 ? Math.floor(steps) : Math.ceil(steps)) + by;
    onChange(String(Math.max(min, Math.min(Math.floor(max / step), next) * step)));
  };
  return (
    <div class="stepper" data-repeats>
      <label for={id}>{label}</label>
      <Button kind="round" icon={minusIcon} label={t('fewer')} onClick={() => nudge(-1)} />
      <input
        ref={field}
        id={id}
        aria-invalid={isWrong || undefined}
        type="text"
        inputMode="numeric"
        autocomplete="off"
        value={value}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
      <Button kind="round" icon={plusIcon} label={t('more')} onClick={() => nudge(1)} />
    </div>
  );
}
