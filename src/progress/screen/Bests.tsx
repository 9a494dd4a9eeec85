import type { VNode } from 'preact';
import type { GameCard } from '../../match/card.ts';
import type { Totals } from '../../storage/schema.ts';
import { variantsIn } from '../overview.ts';
import { variantName } from '../scoring.ts';
import { t } from './text.ts';

interface BestsProps {
  card: GameCard;
  totals: Totals | undefined;
  title?: string;
  limit?: number;
}

/** The best score in each variant of a game, the latest played first. */
export function Bests({ card, totals, title = t('bests.title'), limit }: BestsProps): VNode | null {
  const bests = variantsIn(totals).filter(({ best }) => best !== null);
  if (bests.length === 0) return null;
  return (
    <table class="figures progress-bests">
      <caption>{title}</caption>
      <tbody>
        {bests.slice(0, limit).map(({ id, title: name, best }) => (
          <tr key={id}>
            <th scope="row">
              <bdi>{variantName(card, id, name) || t('bests.any')}</bdi>
            </th>
            <td>{card.scoreName(best ?? 0, id)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
