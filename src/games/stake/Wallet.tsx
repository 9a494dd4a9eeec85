import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { formatNumber } from '../../i18n/format.ts';
import { t } from './text.ts';

/** The sign under the pile. */
export function Wallet({ balance }: { balance: number }): VNode {
  const id = useId();
  return (
    <div class="stake-wallet">
      <span id={id}>{t('wallet')}</span>
      <b key={balance} role="group" aria-labelledby={id}>
        {formatNumber(balance)}
      </b>
    </div>
  );
}
