import type { VNode } from 'preact';
import { DIRECTED_ICONS } from './icons.ts';

/** Draws a path from icons.ts. */
export function Icon({ path }: { path: string }): VNode {
  return (
    <svg
      class={DIRECTED_ICONS.includes(path) ? 'icon directed' : 'icon'}
      viewBox="0 0 24 24"
      aria-hidden="true"
    >
      <path d={path} />
    </svg>
  );
}
