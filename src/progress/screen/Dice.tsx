import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { sum } from '../../../machines/shared/list.ts';
import { ALL_GAMES } from '../../storage/results.ts';
import type { Totals } from '../../storage/schema.ts';
import { buildTotals } from '../../storage/totals.ts';
import { useStored } from '../../storage/useStored.ts';
import { Chart } from '../../ui/Chart.tsx';
import { Chips } from '../../ui/Chips.tsx';
import { Card } from '../../ui/Page.tsx';
import { productShares, verdictOn } from '../dice.ts';
import { readResults } from '../history.ts';
import { facesIn } from '../overview.ts';
import { RollChart } from '../RollChart.tsx';
import { text as recordText } from '../text.ts';
import { chosenAmong, GameChips } from './GameChips.tsx';
import type { SectionProps } from './section.ts';
import { text } from './text.ts';

const words = text.dice;
const SPANS = ['last', 'three', 'all'] as const;

export function Dice({ player, cards, overview }: SectionProps): VNode | null {
  const [game, setGame] = useState(ALL_GAMES);
  const [span, setSpan] = useState<(typeof SPANS)[number]>('all');
  const diceCards = cards.filter(({ hasDice }) => hasDice);
  const games = chosenAmong(diceCards, game).map(({ id }) => id);
  const latest = useStored(['totals'], (tables) => readResults(tables, player.id, games, 3), [game, cards]);
  if (diceCards.length === 0) return null;

  const results = latest?.results.slice(0, span === 'last' ? 1 : 3) ?? [];
  const totalsOf = (id: string): Totals | undefined =>
    span === 'all'
      ? overview.games[id]
      : buildTotals(
          player.id,
          results.filter((result) => result.game === id),
          cards,
        );
  const faces = facesIn(games.flatMap((id) => totalsOf(id) ?? []));
  const products = (games.includes('array') && totalsOf('array')?.products) || {};

  return (
    <Card title={words.title}>
      <GameChips cards={diceCards} withAll value={game} onChange={setGame} />
      <Chips
        legend={words.when}
        hide="legend"
        chips={SPANS.map((value) => ({ value, label: words.spans[value] }))}
        value={span}
        onChange={setSpan}
      />
      <p aria-live="polite">{words.verdict(verdictOn(faces), sum(faces))}</p>
      <h3>{recordText.rollChart}</h3>
      <RollChart faces={faces} />
      {Object.keys(products).length > 0 && <Products products={products} />}
    </Card>
  );
}

function Products({ products }: Pick<Totals, 'products'>): VNode {
  const shares = productShares(products);
  return (
    <div class="stack" data-accent="teal">
      <h3>{words.products}</h3>
      <Chart
        caption={words.products}
        labelHeading={words.product}
        labels={shares.map(({ product }) => String(product))}
        everyLabel
        series={[
          { name: recordText.rolled, kind: 'bars', values: shares.map(({ rolled }) => rolled) },
          { name: recordText.fairShare, kind: 'expected', values: shares.map(({ expected }) => expected) },
        ]}
      />
      <small>{words.productsNote}</small>
    </div>
  );
}
