import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { at } from '../../../machines/shared/list.ts';
import {
  historyOf,
  OPENING_BALANCE,
  type SettledBet,
  type StakeState,
} from '../../../machines/stake/rules.ts';
import { formatNumber } from '../../i18n/format.ts';
import { Chart } from '../../ui/Chart.tsx';
import { BetTable } from './BetTable.tsx';
import { changeLabel } from './labels.ts';
import { SmallDice } from './SmallDice.tsx';
import { t } from './text.ts';
import { thin } from './thin.ts';

const MOST_POINTS = 100;

function BalanceChart({ history }: { history: SettledBet[] }): VNode {
  const balances = [OPENING_BALANCE, ...history.map(({ balance }) => balance)];
  const shown = thin(balances, MOST_POINTS);
  return (
    <Chart
      caption={t('history.caption')}
      labelHeading={t('history.number')}
      labels={shown.map((bet) => (bet === 0 ? t('history.start') : formatNumber(bet)))}
      series={[
        {
          name: t('history.balance'),
          kind: 'line',
          accent: 'violet',
          values: shown.map((bet) => at(balances, bet)),
        },
      ]}
    />
  );
}

function Row({ number, bet }: { number: number; bet: SettledBet }): VNode {
  return (
    <tr>
      <th scope="row">{formatNumber(number)}</th>
      <td>
        {formatNumber(bet.wager)} <small>{t('choice', { alike: bet.alike })}</small>
      </td>
      <td>
        <SmallDice faces={bet.faces} />
      </td>
      <td>
        <span class={bet.change > 0 ? 'stake-won' : 'stake-lost'}>{changeLabel(bet.change)}</span>{' '}
        <small>{t('history.leaves', { balance: bet.balance })}</small>
      </td>
    </tr>
  );
}

/** A wallet's bets under a chart of its balance. */
export function Bets({ history }: { history: SettledBet[] }): VNode {
  return (
    <>
      <h3>{t('history.caption')}</h3>
      <BalanceChart history={history} />
      <BetTable
        count={history.length}
        headings={[t('history.number'), t('wager'), t('history.dice'), t('history.result')]}
        rowOf={(number) => <Row number={number} bet={at(history, number - 1)} />}
      />
    </>
  );
}

/** Every bet of the wallet in play. */
export function History({ state }: { state: StakeState }): VNode {
  const history = useMemo(() => historyOf(state), [state]);
  return history.length === 0 ? <p class="quiet">{t('history.empty')}</p> : <Bets history={history} />;
}
