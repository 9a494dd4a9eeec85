import type { RefObject, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Picture } from '../ui/Picture.tsx';
import { play } from '../ui/sound.ts';
import { parcelSound } from './toy-sounds.ts';
import type { Toy } from './toy.ts';
import pictures from './toys.pictures.json';
import './unwrapping.css';

interface UnwrappingProps {
  toy: Toy;
  /** Where the toy is put down. */
  landing: RefObject<HTMLElement | null>;
}

/** A parcel that opens in the middle of the screen. No tap goes through it, and reduced motion leaves it out. */
export function Unwrapping({ toy, landing }: UnwrappingProps): VNode {
  const middle = useRef<HTMLDivElement>(null);
  useEffect(() => play(parcelSound), []);

  // Measured as late as can be, since the ending is still arriving at first.
  function aim(): void {
    if (!middle.current || !landing.current) return;
    const from = middle.current.getBoundingClientRect();
    const { x, y, width, height } = landing.current.getBoundingClientRect();
    const way = `translate(${x + width / 2 - from.x}px, ${y + height / 2 - from.y}px)`;
    middle.current.style.setProperty('--way', way);
  }

  return (
    <div ref={middle} class="unwrapping" dir="ltr" aria-hidden="true" onAnimationEnd={aim}>
      <div>
        <span class="unwrapping-rays" />
        <span class="unwrapping-toy">
          <Picture src={toy.picture} />
        </span>
        <span class="unwrapping-box">
          <Picture src={pictures.parcel} />
          <Picture src={pictures.parcel} />
        </span>
      </div>
    </div>
  );
}
