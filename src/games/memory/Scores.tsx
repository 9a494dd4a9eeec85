import type { VNode } from 'preact';
import { pairsOf, type MemoryState } from '../../../machines/memory/rules.ts';
import { at, sum } from '../../../machines/shared/list.ts';
import { formatNumber } from '../../i18n/format.ts';
import { SeatCard } from '../../match/SeatCard.tsx';
import { Stars } from './Stars.tsx';
import { t } from './text.ts';

interface ScoresProps {
  state: MemoryState;
  isOver: boolean;
  /** The player's best stars at this level. */
  best: number;
  /** The win dialog has stars of its own, which these must not be mistaken for. */
  isBehindDialog: boolean;
}

export function Scores({ state, isOver, best, isBehindDialog }: ScoresProps): VNode {
  const isSolo = state.seats.length === 1;
  const bestStars = (
    <span class="memory-best" aria-hidden={isBehindDialog || undefined}>
      <small>{t('best')}</small>
      <Stars count={best} />
    </span>
  );
  return (
    <>
      {state.seats.map((seat, index) => (
        <SeatCard
          seat={seat}
          isPlaying={!isSolo && !isOver && state.seat === index}
          score={
            isSolo ? (
              bestStars
            ) : (
              <span class="memory-pairs">{t('pairs', { count: at(pairsOf(state), index) })}</span>
            )
          }
        />
      ))}
      <p class="memory-turns">
        <small>{t('turns')}</small> <b>{formatNumber(sum(state.turns))}</b>
      </p>
    </>
  );
}
