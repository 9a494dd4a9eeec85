import type { VNode } from 'preact';
import { shareDone } from '../../../machines/practice/rules.ts';
import type { PracticeState } from '../../../machines/practice/state.ts';
import { at } from '../../../machines/shared/list.ts';
import { formatNumber } from '../../i18n/format.ts';
import { SeatCard } from '../../match/SeatCard.tsx';
import { Picture } from '../../ui/Picture.tsx';
import pictures from './practice.pictures.json';
import { t } from './text.ts';

/** The child's seat: a butterfly for each right answer, and a bee that flies on as the round goes by. */
export function Gardener({ state }: { state: PracticeState }): VNode {
  const percent = Math.floor(100 * shareDone(state));
  return (
    <SeatCard
      seat={at(state.seats, 0)}
      class="practice-seat"
      score={
        <>
          <span class="practice-grown" role="img" aria-label={t('grown', { count: state.solved.length })}>
            <Picture src={pictures.butterfly} />
            {formatNumber(state.solved.length)}
          </span>
          <span
            class="practice-path"
            role="progressbar"
            aria-label={t('progress')}
            aria-valuemin={0}
            aria-valuemax={100}
            aria-valuenow={percent}
            style={{ '--to-go': `${percent - 100}%` }}
          >
            <span class="practice-trail">
              <i />
            </span>
            <span class="practice-bee">
              <Picture src={pictures.bee} />
            </span>
          </span>
        </>
      }
    />
  );
}
