import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { at } from '../../../machines/shared/list.ts';
import {
  historyOf,
  OPENING_BALANCE,
  type SettledBet,
  type StakeState,
} from '../../../machines/stake/rules.ts';
import { formatNumber } from '../../i18n/format.ts';
import { Button } from '../../ui/Button.tsx';
import { Chart } from '../../ui/Chart.tsx';
import { changeLabel } from './labels.ts';
import { SmallDice } from './SmallDice.tsx';
import { t } from './text.ts';
import { thin } from './thin.ts';

const PAGE = 20;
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

/** Every bet of this wallet, newest first, a page at a time. */
export function History({ state }: { state: StakeState }): VNode {
  const history = useMemo(() => historyOf(state), [state]);
  const chart = useMemo(() => <BalanceChart history={history} />, [history]);
  const [page, setPage] = useState(0);
  if (history.length === 0) return <p class="quiet">{t('history.empty')}</p>;

  const lastPage = Math.ceil(history.length / PAGE) - 1;
  const newest = history.length - page * PAGE;
  const bets = history.slice(Math.max(0, newest - PAGE), newest).reverse();
  const turnTo = (label: string, target: number): VNode => (
    <Button disabled={target === page || target < 0 || target > lastPage} onClick={() => setPage(target)}>
      {label}
    </Button>
  );

  return (
    <>
      <h3>{t('history.caption')}</h3>
      {chart}
      {lastPage > 0 && (
        <div class="stake-pager" data-repeats>
          {turnTo(t('history.newest'), 0)}
          {turnTo(t('history.newer'), page - 1)}
          {turnTo(t('history.older'), page + 1)}
          {turnTo(t('history.oldest'), lastPage)}
        </div>
      )}
      <table class="figures stake-history">
        <caption aria-live="polite">
          {t('history.showing', { from: newest - bets.length + 1, to: newest, all: history.length })}
        </caption>
        <thead>
          <tr>
            {[t('history.number'), t('wager'), t('history.dice'), t('history.result')].map((heading) => (
              <th scope="col">{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {bets.map((bet, row) => (
            <Row number={newest - row} bet={bet} />
          ))}
        </tbody>
      </table>
    </>
  );
}
