import type { VNode } from 'preact';
import { ABANDONED } from '../../../machines/shared/summary.ts';
import { formatDate } from '../../i18n/format.ts';
import type { GameCard } from '../../match/card.ts';
import { readHistory } from '../../storage/results.ts';
import type { Totals } from '../../storage/schema.ts';
import { useStored } from '../../storage/useStored.ts';
import type { Series } from '../../ui/chart-data.ts';
import { Chart } from '../../ui/Chart.tsx';
import { Bests } from './Bests.tsx';
import { t } from './text.ts';

const GAMES_READ = 100;
const GAMES_DRAWN = 40;

interface StarsProps {
  card: GameCard;
  profileId: string;
  totals: Totals | undefined;
}

/** The stars of the latest solo matches, and the best at each level. */
export function Stars({ card, profileId, totals }: StarsProps): VNode | null {
  const page = useStored(['totals'], (tables) => readHistory(tables, profileId, card.id, GAMES_READ), [card]);
  if (!page) return null;

  const games = page.results
    .filter(({ ending, seats }) => seats.length === 1 && ending !== ABANDONED)
    .slice(0, GAMES_DRAWN)
    .reverse();
  const levels = card.levels?.all.filter(({ id }) => games.some(({ variant }) => variant === id)) ?? [];
  const series = levels.map(({ id, name, accent }): Series => ({
    name: name(),
    kind: 'line',
    accent,
    values: games.map(({ variant, seats }) => (variant === id ? (seats[0]?.score ?? null) : null)),
  }));

  return (
    <>
      {/* A chart of one line has no legend to name its level. */}
      {series.length === 1 && <h3>{series[0]?.name}</h3>}
      {series.length > 0 && (
        <Chart
          caption={t('stars.caption')}
          labelHeading={t('stars.date')}
          labels={games.map(({ endedAt }) => formatDate(endedAt, { day: 'numeric', month: 'short' }))}
          series={series}
          max={card.mostStars}
        />
      )}
      <Bests card={card} totals={totals} />
    </>
  );
}
