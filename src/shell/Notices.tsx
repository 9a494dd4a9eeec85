import type { VNode } from 'preact';
import { matchInPlay } from '../match/activity.ts';
import { hasWaitingWrites, storageHealth } from '../storage/database.ts';
import { useObservable } from '../lib/useObservable.ts';
import { Button } from '../ui/Button.tsx';
import { lastingNotice } from '../ui/lasting-notice.ts';
import { acceptUpdate, updateWaiting } from './offline.ts';
import { t } from './text.ts';

/**
 * Strips above every screen: failing storage, and an update, which waits until no match is in play and
 * its reload would lose nothing.
 */
export function Notices({ saysWhyNotKept }: { saysWhyNotKept: boolean }): VNode {
  const health = useObservable(storageHealth);
  const isInPlay = useObservable(matchInPlay);
  const isUnstored = useObservable(hasWaitingWrites);
  const offersUpdate = useObservable(updateWaiting) && !isInPlay && !isUnstored;
  const lasting = useObservable(lastingNotice);
  return (
    <div class="notices">
      {health !== 'working' && saysWhyNotKept && (
        <p class="notice" data-accent="gold" role="alert">
          {t(health === 'outdated' && isUnstored ? 'storage.outdatedUnstored' : `storage.${health}`)}
        </p>
      )}
      {!isInPlay && lasting}
      {offersUpdate && (
        <div class="notice" data-accent="green" role="status">
          {t('updateReady')}
          <Button onClick={() => void acceptUpdate()}>{t('update')}</Button>
          <Button onClick={() => updateWaiting.set(false)}>{t('later')}</Button>
        </div>
      )}
    </div>
  );
}
