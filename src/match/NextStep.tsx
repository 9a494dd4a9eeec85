import type { VNode } from 'preact';
import { useObservable } from '../lib/useObservable.ts';
import { Button } from '../ui/Button.tsx';
import { againIcon, nextIcon } from '../ui/icons.ts';
import { screenIsCovered } from '../ui/input/double-taps.ts';
import { t } from './text.ts';

export interface Step {
  label: string;
  icon: string;
  disabled?: boolean;
  onClick: () => void;
}

export function playAgainStep(onClick: () => void): Step {
  return { label: t('playAgain'), icon: againIcon, onClick };
}

export function continueStep(onClick: () => void): Step {
  return { label: t('continue'), icon: nextIcon, onClick };
}

/** The one large button. It stays the same element from step to step, so it keeps the keyboard's focus. */
export function NextStep({ label, disabled, ...button }: Step): VNode {
  const isCovered = useObservable(screenIsCovered);
  return (
    <Button kind="primary" disabled={disabled || isCovered} {...button}>
      {label}
    </Button>
  );
}
