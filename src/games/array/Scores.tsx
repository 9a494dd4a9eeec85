import type { VNode } from 'preact';
import { gridCount } from '../../../machines/array/options.ts';
import { blocksOnGridOf, gridsOf, scoresOf } from '../../../machines/array/rules.ts';
import { CHANCES, type ArrayState } from '../../../machines/array/state.ts';
import { at } from '../../../machines/shared/list.ts';
import { formatClock, formatNumber } from '../../i18n/format.ts';
import type { Mood } from '../../match/Robo.tsx';
import { SeatCard } from '../../match/SeatCard.tsx';
import { named } from '../../match/seating.ts';
import type { Profile } from '../../storage/schema.ts';
import { SmallGrid } from './Blocks.tsx';
import { Chances } from './Chances.tsx';
import { CountUp } from './CountUp.tsx';
import { t } from './text.ts';
import { useTally } from './useTally.ts';

interface ScoresProps {
  state: ArrayState;
  player: Profile;
  best: number | undefined;
  moodOf: (seat: number) => Mood;
}

export function Scores({ state, player, best, moodOf }: ScoresProps): VNode {
  const { seats, players, turn, options, remainingMs, ending } = state;
  const scores = scoresOf(state);
  const tally = useTally(player, options);
  const hasTwoGrids = seats.length > 1 && !options.sharedGrid;
  return (
    <>
      <div class="array-facts">
        <span class="array-tally">
          {tally && tally.won + tally.lost > 0 && t('tally', { won: tally.won, lost: tally.lost })}
        </span>
        {options.tables && !ending ? (
          <b>{t('gridNumber', { number: gridsOf(state, turn).length, count: gridCount(options) })}</b>
        ) : (
          <span>{t(options.mostSquares ? 'rules.most' : 'rules.classic')}</span>
        )}
        {remainingMs !== null && (
          <b class="array-clock" role="timer" aria-label={t('timeLeft')}>
            {formatClock(remainingMs)}
          </b>
        )}
      </div>
      {named(seats).map((seat, index) => (
        <SeatCard
          seat={seat}
          score={<CountUp to={at(scores, index)} />}
          accent={options.colours[index]}
          mood={moodOf(index)}
          class="array-seat"
          isPlaying={!ending && index === turn}
        >
          {options.forfeitRule && (
            <Chances count={Math.max(0, CHANCES - at(players, index).forfeitsInARow)} />
          )}
          {hasTwoGrids && <SmallGrid blocks={blocksOnGridOf(state, index)} options={options} />}
        </SeatCard>
      ))}
      {seats.length === 1 && (
        <p class="array-best">
          <small>{t('yourBest')}</small> <b>{best === undefined ? '–' : formatNumber(best)}</b>
        </p>
      )}
    </>
  );
}
