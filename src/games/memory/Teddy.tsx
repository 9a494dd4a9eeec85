import type { VNode } from 'preact';
import type { MemoryState } from '../../../machines/memory/rules.ts';
import { Picture } from '../../ui/Picture.tsx';
import pictures from './built-in.pictures.json';

/** He sits by the mat, leans over to see a card, and jumps for each pair. */
export function Teddy({ state: { found, up } }: { state: MemoryState }): VNode {
  return (
    <span
      key={found.length}
      class={`memory-teddy ${found.length > 0 ? 'jumps' : ''} ${up.length === 1 ? 'leans' : ''}`}
    >
      <Picture src={pictures.teddy} />
    </span>
  );
}
