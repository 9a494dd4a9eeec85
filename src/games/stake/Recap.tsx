import type { VNode } from 'preact';
import { betsIn } from '../../../machines/stake/details.ts';
import { DICE } from '../../../machines/stake/rules.ts';
import { at } from '../../../machines/shared/list.ts';
import type { Summary } from '../../../machines/shared/summary.ts';
import { formatNumber } from '../../i18n/format.ts';
import { BetTable } from './BetTable.tsx';
import { Bets } from './History.tsx';
import { SmallDice } from './SmallDice.tsx';
import './stake.css';
import { t } from './text.ts';

/** A closed wallet's bets and chart, or its dice alone where the result holds no more. */
export function Recap({ result }: { result: Summary }): VNode {
  const { rolls } = at(result.seats, 0);
  if (rolls.length === 0) return <p class="quiet">{t('recap.noBets')}</p>;
  const history = betsIn(result);
  if (history) return <Bets history={history} />;
  return (
    <>
      <p class="quiet">{t('recap.diceOnly')}</p>
      <BetTable
        count={rolls.length}
        headings={[t('history.number'), t('history.dice')]}
        rowOf={(number) => (
          <tr>
            <th scope="row">{formatNumber(number)}</th>
            <td>
              <SmallDice faces={at(rolls, number - 1).slice(0, DICE)} />
            </td>
          </tr>
        )}
      />
    </>
  );
}
