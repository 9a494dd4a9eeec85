import type { VNode } from 'preact';
import { cardsMet } from '../../../machines/practice/rules.ts';
import type { PracticeState } from '../../../machines/practice/state.ts';
import { Picture } from '../../ui/Picture.tsx';
import { SizeBox } from '../../ui/SizeBox.tsx';
import pictures from './practice.pictures.json';

interface GardenProps {
  state: PracticeState;
  /** It lies behind the ending, so its plants keep low. */
  isBackdrop?: boolean;
}

/** A seedling for each card met, which flowers once it is answered rightly. Nothing ever wilts. */
export function Garden({ state, isBackdrop }: GardenProps): VNode {
  const plants = cardsMet(state).map((index) => {
    if (!state.solved.includes(index)) return pictures.seedling;
    return index % 2 ? pictures.sunflower : pictures.tulip;
  });
  return (
    <SizeBox class={isBackdrop ? 'practice-garden backdrop' : 'practice-garden'}>
      <div style={{ '--side': Math.ceil(Math.sqrt(plants.length / 2)) }}>
        {plants.map((src, index) => (
          <Picture key={index + src} src={src} />
        ))}
      </div>
    </SizeBox>
  );
}
