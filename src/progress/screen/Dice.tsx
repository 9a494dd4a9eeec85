import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { sum } from '../../../machines/shared/list.ts';
import { formatList, formatNumber } from '../../i18n/format.ts';
import type { GameCard } from '../../match/card.ts';
import { ALL_GAMES } from '../../storage/results.ts';
import type { Totals } from '../../storage/schema.ts';
import { buildTotals } from '../../storage/totals.ts';
import { useStored } from '../../storage/useStored.ts';
import { Chart } from '../../ui/Chart.tsx';
import { Chips } from '../../ui/Chips.tsx';
import { Card } from '../../ui/Page.tsx';
import { FEWEST_ROLLS, productShares, verdictOn } from '../dice.ts';
import { readResults } from '../history.ts';
import { facesIn, productsIn } from '../overview.ts';
import { RollChart } from '../RollChart.tsx';
import { t as recordText } from '../text.ts';
import { chosenAmong, GameChips } from './GameChips.tsx';
import type { SectionProps } from './section.ts';
import { t } from './text.ts';

const SPANS = ['last', 'three', 'all'] as const;

export function verdictLine(faces: number[]): string {
  return t(`dice.verdict.${verdictOn(faces)}`, { rolls: sum(faces), fewest: FEWEST_ROLLS });
}

export function Dice({ player, cards, overview }: SectionProps): VNode | null {
  const [game, setGame] = useState(ALL_GAMES);
  const [span, setSpan] = useState<(typeof SPANS)[number]>('all');
  const diceCards = cards.filter(({ hasDice }) => hasDice);
  const chosen = chosenAmong(diceCards, game);
  const games = chosen.map(({ id }) => id);
  const latest = useStored(['totals'], (tables) => readResults(tables, player.id, games, 3), [game, cards]);
  if (diceCards.length === 0) return null;

  const results = latest?.results.slice(0, span === 'last' ? 1 : 3) ?? [];
  const totalsOf = (id: string): Totals | undefined =>
    span === 'all'
      ? overview.games.get(id)
      : buildTotals(
          player.id,
          results.filter((result) => result.game === id),
          cards,
        );
  const totals = games.flatMap((id) => totalsOf(id) ?? []);
  const faces = facesIn(totals);
  const withProducts = chosen.filter(({ id }) => Object.keys(totalsOf(id)?.products ?? {}).length > 0);

  return (
    <Card title={t('dice.title')}>
      <GameChips cards={diceCards} withAll value={game} onChange={setGame} />
      <Chips
        legend={t('dice.when')}
        hide="legend"
        chips={SPANS.map((value) => ({ value, label: t(`dice.span.${value}`) }))}
        value={span}
        onChange={setSpan}
      />
      <p aria-live="polite">{verdictLine(faces)}</p>
      <h3>{recordText('rollChart')}</h3>
      <RollChart faces={faces} />
      {withProducts.length > 0 && <Products products={productsIn(totals)} cards={withProducts} />}
    </Card>
  );
}

function Products({ products, cards }: { products: Totals['products']; cards: GameCard[] }): VNode {
  const shares = productShares(products);
  return (
    <div class="stack" data-accent={cards[0]?.accent}>
      <h3>{t('dice.products')}</h3>
      <Chart
        caption={t('dice.products')}
        labelHeading={t('dice.product')}
        labels={shares.map(({ product }) => formatNumber(product))}
        everyLabel
        series={[
          { name: recordText('rolled'), kind: 'bars', values: shares.map(({ rolled }) => rolled) },
          { name: recordText('fairShare'), kind: 'expected', values: shares.map(({ expected }) => expected) },
        ]}
      />
      <small>{t('dice.productsNote', { game: formatList(cards.map(({ title }) => title())) })}</small>
    </div>
  );
}
