import type { VNode } from 'preact';
import { cardsMet } from '../../../machines/practice/rules.ts';
import type { PracticeState } from '../../../machines/practice/state.ts';
import { Picture } from '../../ui/Picture.tsx';
import { SizeBox } from '../../ui/SizeBox.tsx';
import pictures from './practice.pictures.json';

/** A seedling for each card met, which flowers when it is answered rightly. After a miss it is a seedling again. */
export function Garden({ state }: { state: PracticeState }): VNode {
  const plants = cardsMet(state).map((index) => {
    if (!state.solved.includes(index)) return pictures.seedling;
    return index % 2 ? pictures.sunflower : pictures.tulip;
  });
  return (
    <SizeBox class="practice-garden">
      <div style={{ '--side': Math.ceil(Math.sqrt(plants.length / 2)), '--plants': plants.length }}>
        {plants.map((src, index) => (
          <Picture key={index + src} src={src} />
        ))}
      </div>
    </SizeBox>
  );
}
