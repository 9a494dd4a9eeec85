import type { RefObject, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { catalogue } from '../../../i18n/catalogue.ts';
import { Button } from '../../../ui/Button.tsx';
import english from './messages/scroll.en.json' with { type: 'json' };
import './scroll-arrows.css';

const t = catalogue(english);

const chevronIcon = 'M5 15l7-7 7 7';

/** Which way each side lies, across and down. */
const SIDES = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] } as const;
type Side = keyof typeof SIDES;

/** Less than this is only a square's border. */
const UNNOTICED_PX = 3;

function sidesWithMore(box: HTMLElement): Side[] {
  const hidden: Record<Side, number> = {
    up: box.scrollTop,
    down: box.scrollHeight - box.clientHeight - box.scrollTop,
    left: box.scrollLeft,
    right: box.scrollWidth - box.clientWidth - box.scrollLeft,
  };
  return (Object.keys(SIDES) as Side[]).filter((side) => hidden[side] > UNNOTICED_PX);
}

/**
 * Squares never shrink under 24px, so on the smallest screens a large grid does not fit. A finger on it marks
 * squares, so a button at each side with more to see does the scrolling.
 */
export function ScrollArrows({ box }: { box: RefObject<HTMLDivElement | null> }): VNode {
  const [sides, setSides] = useState<Side[]>([]);

  function look(): void {
    const found = box.current ? sidesWithMore(box.current) : [];
    setSides((old) => (String(old) === String(found) ? old : found));
  }

  useEffect(() => {
    const scroller = box.current;
    if (!scroller) return;
    const observer = new ResizeObserver(look);
    // The grid too: in an old browser it gets its size after the box.
    for (const element of [scroller, ...scroller.children]) observer.observe(element);
    scroller.addEventListener('scroll', look);
    return () => {
      observer.disconnect();
      scroller.removeEventListener('scroll', look);
    };
  }, []);

  function scrollTowards(side: Side): void {
    const element = box.current as HTMLElement;
    const [across, down] = SIDES[side];
    element.scrollBy((across * element.clientWidth) / 2, (down * element.clientHeight) / 2);
  }

  return (
    <>
      {sides.map((side) => (
        <Button
          key={side}
          kind="round"
          class={`array-more ${side}`}
          icon={chevronIcon}
          label={t(`scroll.${side}`)}
          onClick={() => scrollTowards(side)}
        />
      ))}
    </>
  );
}
