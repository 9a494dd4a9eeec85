import type { VNode } from 'preact';
import { Button } from '../ui/Button.tsx';
import { againIcon, nextIcon } from '../ui/icons.ts';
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
export function NextStep({ label, ...button }: Step): VNode {
  return (
    <Button kind="primary" {...button}>
      {label}
    </Button>
  );
}
