import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { seedRandom } from '../../machines/shared/random.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { formatNumber } from '../i18n/format.ts';
import { freshSeed } from '../lib/seed.ts';
import { drawSum, sumInWords } from './gate-sum.ts';
import { t } from './gate-text.ts';
import './gate.css';

const TRIES = 5;

interface GateProps {
  onPass: () => void;
  /** It was dismissed, or answered wrongly five times. */
  onClose: () => void;
}

/** A sum that only a grown-up can do. It is plain on purpose: no picture, colour or sound rewards a tap. */
export function Gate({ onPass, onClose }: GateProps): VNode {
  const [[sum, random], setDrawn] = useState(() => drawSum(seedRandom(freshSeed())));
  const [triesLeft, setTriesLeft] = useState(TRIES);
  const questionId = useId();

  function answer(chosen: number): void {
    if (chosen === sum.factors[0] * sum.factors[1]) return onPass();
    if (triesLeft === 1) return onClose();
    setTriesLeft(triesLeft - 1);
    let next = drawSum(random);
    while (String(next[0].factors) === String(sum.factors)) next = drawSum(next[1]);
    setDrawn(next);
  }

  return (
    <Dialog title={t('title')} class="gate" onClose={onClose}>
      <div aria-live="polite" aria-atomic="true">
        <p class="gate-lead quiet">{triesLeft < TRIES ? t('wrong', { left: triesLeft }) : t('lead')}</p>
        <p id={questionId} class="gate-question">
          {sumInWords(sum.factors)}
        </p>
      </div>
      <div class="gate-answers" role="group" aria-labelledby={questionId}>
        {sum.answers.map((number) => (
          <Button onClick={() => answer(number)}>{formatNumber(number)}</Button>
        ))}
      </div>
    </Dialog>
  );
}
