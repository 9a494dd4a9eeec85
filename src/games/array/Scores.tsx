import type { VNode } from 'preact';
import { blocksOnGridOf, scoresOf } from '../../../machines/array/rules.ts';
import type { ArrayState } from '../../../machines/array/state.ts';
import { at } from '../../../machines/shared/list.ts';
import { SeatCard } from '../../match/SeatCard.tsx';
import { formatClock, formatNumber } from '../../i18n/format.ts';
import { named } from '../../match/seating.ts';
import { SmallGrid } from './Blocks.tsx';
import { t } from './text.ts';

export function Scores({ state, best }: { state: ArrayState; best: number | undefined }): VNode {
  const { seats, turn, options, remainingMs, ending } = state;
  const scores = scoresOf(state);
  const hasTwoGrids = seats.length > 1 && !options.sharedGrid;
  const [first, second] = named(seats).map((seat, index) => (
    <SeatCard
      seat={seat}
      score={formatNumber(at(scores, index))}
      accent={options.colours[index]}
      class={hasTwoGrids ? 'array-seat' : ''}
      isPlaying={!ending && index === turn}
    >
      {hasTwoGrids && <SmallGrid blocks={blocksOnGridOf(state, index)} options={options} />}
    </SeatCard>
  ));
  return (
    <>
      {first}
      {remainingMs !== null && (
        <b class="array-clock" role="timer" aria-label={t('timeLeft')}>
          {formatClock(remainingMs)}
        </b>
      )}
      {second ?? (
        <p class="array-best">
          <small>{t('yourBest')}</small> <b>{best === undefined ? '–' : formatNumber(best)}</b>
        </p>
      )}
    </>
  );
}
