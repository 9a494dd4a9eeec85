import type { VNode } from 'preact';
import type { FactCard } from '../../../machines/practice/state.ts';
import { formatProduct } from '../../i18n/format.ts';
import { ArrayPicture } from '../../ui/ArrayPicture.tsx';
import { SizeBox } from '../../ui/SizeBox.tsx';

export function Lesson({ card }: { card: FactCard }): VNode {
  const [rows, columns] = card.factors;
  return (
    <div class="practice-panel">
      <SizeBox class="practice-array" style={{ '--rows': rows, '--columns': columns }}>
        <ArrayPicture rows={rows} columns={columns} counting />
      </SizeBox>
      <b class="practice-sum">{formatProduct(card.factors)}</b>
    </div>
  );
}
