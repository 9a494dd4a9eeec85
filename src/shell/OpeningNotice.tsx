import type { VNode } from 'preact';
import { useObservable } from '../lib/useObservable.ts';
import { slowOpening } from '../storage/disk.ts';
import { t } from './text.ts';

/** Nothing can be played until the database opens, so a long wait is explained. */
export function OpeningNotice(): VNode | null {
  const reason = useObservable(slowOpening);
  return (
    reason && (
      <p class="notice" data-accent="gold" role="alert">
        {t(`opening.${reason}`)}
      </p>
    )
  );
}
