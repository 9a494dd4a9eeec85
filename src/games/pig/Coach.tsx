import type { VNode } from 'preact';
import { advise, betterChoice } from '../../../machines/pig/coach.ts';
import type { PigState } from '../../../machines/pig/rules.ts';
import type { Chances } from '../../../machines/pig/solver.ts';
import { formatPercent } from '../../i18n/format.ts';
import { Icon } from '../../ui/Icon.tsx';
import { checkIcon } from '../../ui/icons.ts';
import { Picture } from '../../ui/Picture.tsx';
import pictures from './pig.pictures.json';
import { t } from './text.ts';
import { useSolution } from './useSolution.ts';

/** Never rounds a game that is still open to a certainty. */
function formatChance(share: number): string {
  return formatPercent(share > 0 && share < 1 ? Math.min(0.999, Math.max(0.001, share)) : share, 1);
}

interface AdviceProps {
  choice: keyof Chances;
  /** Undefined while there is none to give. */
  share: number | undefined;
  isBetter: boolean;
}

function Advice({ choice, share, isBetter }: AdviceProps): VNode {
  const chance = share === undefined ? '–' : formatChance(share);
  // The figure is bold, wherever the sentence puts it.
  const [before, after] = t(`coach.${choice}`, { chance }).split(chance);
  return (
    <p class={isBetter ? 'better' : undefined}>
      <span aria-hidden={isBetter || undefined}>
        {before}
        <b>
          {isBetter && <Icon path={checkIcon} />}
          {chance}
        </b>
        {after}
      </span>
      {isBetter && <span class="unseen">{t(`coach.better.${choice}`, { chance })}</span>}
    </p>
  );
}

/** Each choice's chance of winning, in the order of the buttons below. It keeps its room while it waits. */
export function Coach({ state, isChoosing }: { state: PigState; isChoosing: boolean }): VNode {
  const solution = useSolution(state.options.goal);
  const chances = solution && isChoosing ? advise(solution, state) : undefined;
  const better = solution && isChoosing ? betterChoice(solution, state) : undefined;
  return (
    <section class="pig-coach" aria-label={t('coach.title')}>
      <small>
        <Picture src={pictures.coach} /> {t('coach.title')}
      </small>
      <Advice choice="hold" share={better && chances?.hold} isBetter={better === 'hold'} />
      <Advice choice="roll" share={chances?.roll} isBetter={better === 'roll'} />
    </section>
  );
}
