import type { VNode } from 'preact';
import { blocksOnGridOf, scoresOf } from '../../../machines/array/rules.ts';
import type { ArrayState } from '../../../machines/array/state.ts';
import { SeatCard } from '../../match/SeatCard.tsx';
import { formatClock } from '../../i18n/format.ts';
import { SmallGrid } from './Blocks.tsx';
import { text } from './text.ts';

export function Scores({ state, best }: { state: ArrayState; best: number | undefined }): VNode {
  const { seats, turn, options, remainingMs, ending } = state;
  const scores = scoresOf(state);
  const hasTwoGrids = seats.length > 1 && !options.sharedGrid;
  const [first, second] = seats.map((seat, index) => (
    <SeatCard
      seat={seat}
      score={scores[index]}
      accent={options.colours[index]}
      isPlaying={!ending && index === turn}
    >
      {hasTwoGrids && <SmallGrid blocks={blocksOnGridOf(state, index)} options={options} />}
    </SeatCard>
  ));
  return (
    <>
      {first}
      {remainingMs !== null && (
        <b class="array-clock" role="timer" aria-label={text.timeLeft}>
          {formatClock(remainingMs)}
        </b>
      )}
      {second ?? (
        <p class="array-best">
          <small>{text.yourBest}</small> <b>{best ?? '–'}</b>
        </p>
      )}
    </>
  );
}
