import type { VNode } from 'preact';
import type { FactCard } from '../../../machines/practice/state.ts';
import { ArrayPicture } from '../../ui/ArrayPicture.tsx';
import { SizeBox } from '../../ui/SizeBox.tsx';
import { splitOf } from '../../ui/split.ts';
import { SplitPicture } from '../../ui/SplitPicture.tsx';
import { solvedSum } from './sums.ts';

/** A large product comes apart. Anything else counts its rows, and a missing number is how many rows there are. */
export function Lesson({ card }: { card: FactCard }): VNode {
  const [a, b] = card.factors;
  const [rows, columns] = card.form ? [b, a] : [a, b];
  const parts = !card.form && splitOf(card.factors);
  return (
    <div class="practice-panel">
      <SizeBox class="practice-array" style={{ '--rows': rows, '--columns': columns }}>
        {parts ? <SplitPicture parts={parts} /> : <ArrayPicture rows={rows} columns={columns} counting />}
      </SizeBox>
      <b class="practice-sum">{solvedSum(card)}</b>
    </div>
  );
}
