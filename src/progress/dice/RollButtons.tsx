import type { VNode } from 'preact';
import { formatNumber } from '../../i18n/format.ts';
import { Button } from '../../ui/Button.tsx';
import { Die } from '../../ui/Die.tsx';
import { t } from './text.ts';

/** More dice make a bigger heap on the button. */
const HEAPS = [
  { dice: 10, faces: [5] },
  { dice: 100, faces: [2, 6, 3] },
  { dice: 10_000, faces: [4, 1, 5, 2, 6] },
];

export function RollButtons({ onRoll }: { onRoll: (dice: number) => void }): VNode {
  return (
    <fieldset class="dice-roll" data-accent="violet">
      <legend>{t('roll.legend')}</legend>
      <div>
        {HEAPS.map(({ dice, faces }) => (
          <Button kind="primary" label={t('roll', { count: dice })} repeats onClick={() => onRoll(dice)}>
            <span class="dice-heap">
              {faces.map((face) => (
                <Die face={face} decorative />
              ))}
            </span>
            {formatNumber(dice)}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}
