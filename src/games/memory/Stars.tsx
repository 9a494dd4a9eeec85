import type { VNode } from 'preact';
import { MAX_STARS } from '../../../machines/memory/levels.ts';
import { range } from '../../../machines/shared/list.ts';
import { t } from './text.ts';

const STAR = 'm12 2.5 3 6.1 6.6 1-4.8 4.6 1.2 6.6-6-3.1-6 3.1 1.2-6.6L2.4 9.6l6.6-1z';

/** Each star is `1em`. Those not earned are hollow. */
export function Stars({ count }: { count: number }): VNode {
  return (
    <span class="memory-stars" role="img" aria-label={t('stars', { count, most: MAX_STARS })}>
      {range(MAX_STARS).map((star) => (
        <svg viewBox="0 0 24 24" class={star < count ? 'earned' : undefined} style={{ '--star': star }}>
          <path d={STAR} />
        </svg>
      ))}
    </span>
  );
}
