import type { VNode } from 'preact';
import { Picture } from '../ui/Picture.tsx';
import './moving-toy.css';
import type { Toy } from './toy.ts';

/** A toy's picture, which does its move each time that `taps` changes to anything but 0. */
export function MovingToy({ toy, taps }: { toy: Toy; taps: number }): VNode {
  return (
    <span key={taps} class="moving-toy" data-move={taps > 0 ? toy.move : undefined}>
      <Picture src={toy.picture} />
    </span>
  );
}
