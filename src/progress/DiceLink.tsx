import type { VNode } from 'preact';
import { Button } from '../ui/Button.tsx';
import { dieIcon } from '../ui/game-icons.ts';
import { t } from './text.ts';

export function DiceLink(): VNode {
  return (
    <Button icon={dieIcon} href="#/dice">
      {t('diceCharts')}
    </Button>
  );
}
