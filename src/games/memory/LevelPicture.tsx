import type { VNode } from 'preact';
import { PAIRS, type Level } from '../../../machines/memory/levels.ts';
import { range } from '../../../machines/shared/list.ts';
import type { Accent } from '../../ui/accent.ts';

export const LEVEL_ACCENTS: Record<Level, Accent> = {
  tiny: 'sky',
  small: 'pink',
  easy: 'green',
  medium: 'gold',
  hard: 'red',
  insane: 'violet',
};

const COLUMNS: Record<Level, number> = { tiny: 2, small: 3, easy: 4, medium: 3, hard: 4, insane: 4 };

/** A Memory level as a small board in its colour. It is `1em` square. */
export function LevelPicture({ level }: { level: Level }): VNode {
  const count = 2 * PAIRS[level];
  const columns = COLUMNS[level];
  return (
    <svg
      class="picture level-picture"
      viewBox={`0 0 ${columns * 10} ${Math.ceil(count / columns) * 10}`}
      data-accent={LEVEL_ACCENTS[level]}
      style={{ fill: 'var(--accent)', stroke: 'var(--accent-edge)' }}
      aria-hidden="true"
    >
      {range(count).map((card) => (
        <rect
          x={(card % columns) * 10 + 1}
          y={Math.floor(card / columns) * 10 + 1}
          width="8"
          height="8"
          rx="2"
        />
      ))}
    </svg>
  );
}
