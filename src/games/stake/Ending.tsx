import type { VNode } from 'preact';
import { OPENING_BALANCE, outcomeAt, type Ending as Kind } from '../../../machines/stake/rules.ts';
import { Finale } from '../../match/Finale.tsx';
import { t } from './text.ts';

export function Ending({ kind, balance }: { kind: Kind; balance: number }): VNode {
  const outcome = outcomeAt(balance);
  return (
    <Finale title={t(`end.title.${kind}`)} celebrate={outcome === 'win'}>
      <p>{t(`end.summary.${outcome}`, { coins: balance, change: Math.abs(balance - OPENING_BALANCE) })}</p>
      <p class="quiet">{t(`end.lesson.${kind}`)}</p>
    </Finale>
  );
}
