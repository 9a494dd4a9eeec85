import type { HTMLAttributes, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** Stands in for container units in a browser that lacks them: see build/container-units.ts. */
function measureUnits(box: HTMLElement): () => void {
  const observer = new ResizeObserver((entries) => {
    for (const { width, height } of entries.map(({ contentRect }) => contentRect)) {
      box.style.setProperty('--cqw', `${width / 100}px`);
      box.style.setProperty('--cqh', `${height / 100}px`);
      box.style.setProperty('--cqmin', `${Math.min(width, height) / 100}px`);
    }
  });
  observer.observe(box);
  return () => observer.disconnect();
}

/** A box whose size comes from outside. What is in it fits itself with `cqw`, `cqh` and `cqmin`. */
export function SizeBox({
  class: className,
  ...rest
}: HTMLAttributes<HTMLDivElement> & { class: string }): VNode {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (box.current && !CSS.supports('width', '1cqw')) return measureUnits(box.current);
  }, []);
  return <div ref={box} class={`size-box ${className}`} {...rest} />;
}
