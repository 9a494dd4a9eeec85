import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { formatNumber } from '../../i18n/format.ts';
import { Picture } from '../../ui/Picture.tsx';
import pictures from './stake.pictures.json';
import { t } from './text.ts';

export function Wallet({ balance }: { balance: number }): VNode {
  const id = useId();
  return (
    <div class="seat stake-wallet">
      <Picture src={pictures.coin} />
      <div class="seat-words">
        <span id={id}>{t('wallet')}</span>
        <b key={balance} role="group" aria-labelledby={id}>
          {formatNumber(balance)}
        </b>
      </div>
    </div>
  );
}
