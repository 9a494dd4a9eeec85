import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { heapOf } from './heap.ts';

/** A wallet's coins in a heap. */
export function Pile({ balance }: { balance: number }): VNode {
  return useMemo(() => {
    const heap = heapOf(balance);
    // A large heap is seen from further off, though never so far that it looks no larger.
    const zoom = Math.min(2.3, 4.6 / heap.length ** 0.3);
    return (
      <svg class="stake-pile" viewBox="-130 -170 260 170" aria-hidden="true">
        <defs>
          <g id="stake-coin" stroke="#a86a12" stroke-width="0.8">
            <ellipse rx="9.5" ry="6" cy="2.6" fill="#e39b22" />
            <ellipse rx="9.5" ry="6" fill="#ffd65c" />
            <ellipse rx="6" ry="3.4" fill="#ffe896" stroke="#e39b22" />
          </g>
        </defs>
        <g style={{ transform: `scale(${zoom})` }}>
          {heap.map(({ x, row }, coin) => (
            <use
              href="#stake-coin"
              transform={`translate(${x * 15} ${-8 - row * 9})rotate(${row && ((coin * 7) % 5) * 6 - 12})`}
            />
          ))}
        </g>
      </svg>
    );
  }, [balance]);
}
