import type { VNode } from 'preact';
import { LEVELS } from '../../../machines/memory/levels.ts';
import { readHistory } from '../../storage/results.ts';
import { useStored } from '../../storage/useStored.ts';
import { LEVEL_ACCENTS } from '../../games/memory/LevelPicture.tsx';
import { Chart, type Series } from '../../ui/Chart.tsx';
import { Card } from '../../ui/Page.tsx';
import { text as recordText } from '../text.ts';
import { Bests } from './Bests.tsx';
import { Invitation } from './Invitation.tsx';
import type { SectionProps } from './section.ts';
import { text } from './text.ts';

const words = text.memory;
const GAMES_READ = 100;
const GAMES_DRAWN = 40;
const MOST_STARS = 5;

export function MemoryStars({ player, cards, overview }: SectionProps): VNode | null {
  const card = cards.find(({ id }) => id === 'memory');
  const page = useStored(['totals'], (tables) => readHistory(tables, player.id, 'memory', GAMES_READ), []);
  if (!card || !page) return null;

  const games = page.results
    .filter(({ ending }) => ending === 'cleared')
    .slice(0, GAMES_DRAWN)
    .reverse();
  const series = LEVELS.filter((level) => games.some(({ variant }) => variant === level)).map(
    (level): Series => ({
      name: recordText.levels[level] ?? level,
      kind: 'line',
      accent: LEVEL_ACCENTS[level],
      values: games.map(({ variant, seats }) => (variant === level ? (seats[0]?.score ?? null) : null)),
    }),
  );

  return (
    <Card title={words.title}>
      {/* A chart of one line has no legend to name its level. */}
      {series.length === 1 && <h3>{series[0]?.name}</h3>}
      {games.length > 0 ? (
        <Chart
          caption={words.caption}
          labelHeading={words.date}
          labels={games.map(({ endedAt }) => words.day(endedAt))}
          series={series}
          max={MOST_STARS}
        />
      ) : (
        <Invitation cards={[card]}>{words.empty}</Invitation>
      )}
      <Bests game={card.id} totals={overview.games.memory} />
    </Card>
  );
}
