import type { ComponentChildren, VNode } from 'preact';
import { Picture } from '../../ui/Picture.tsx';
import { Pile } from './Pile.tsx';
import pictures from './stake.pictures.json';

const FACES = {
  calm: pictures.keeper,
  glad: pictures.keeper,
  hiding: pictures.hiding,
  sorry: pictures.sorry,
};

interface SceneProps {
  mood: keyof typeof FACES;
  balance: number;
  children: ComponentChildren;
}

/** The stall, its keeper and the pile of coins, with the fair behind them. It fills a `SizeBox`. */
export function Scene({ mood, balance, children }: SceneProps): VNode {
  return (
    <div class={`stake-scene ${mood}`}>
      <Picture src={pictures.wheel} />
      <span class="stake-keeper">
        <Picture src={FACES[mood]} />
      </span>
      <Pile balance={balance} />
      {children}
    </div>
  );
}
