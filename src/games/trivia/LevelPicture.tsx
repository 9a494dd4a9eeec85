import type { VNode } from 'preact';
import { QUIZ_LEVELS } from '../../../machines/shared/deck.ts';

/** Three steps, filled as far as the level. It is `1em` square. */
export function LevelPicture({ level }: { level: string }): VNode {
  return (
    <svg class="picture" viewBox="0 0 24 24" stroke="var(--accent-edge)" aria-hidden="true">
      {QUIZ_LEVELS.map((step) => (
        <rect
          x={8 * step - 7}
          y={22 - 7 * step}
          width={6}
          height={7 * step}
          rx={2}
          fill={step <= Number(level) ? 'var(--accent)' : 'none'}
        />
      ))}
    </svg>
  );
}
