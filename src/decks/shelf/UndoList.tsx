import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useObservable } from '../../lib/useObservable.ts';
import { Button } from '../../ui/Button.tsx';
import { againIcon, closeIcon } from '../../ui/icons.ts';
import { t } from '../text.ts';
import { takeUndo, undos } from '../undo.ts';

/** What has been removed since the app was opened, each with its way back. */
export function UndoList(): VNode | null {
  const offers = useObservable(undos);
  const [hasFailed, setFailed] = useState(false);
  const heading = useRef<HTMLHeadingElement>(null);
  const countBefore = useRef(offers.length);

  // The button that removed it may be gone, and far below.
  useLayoutEffect(() => {
    if (offers.length > countBefore.current) heading.current?.focus();
    countBefore.current = offers.length;
  }, [offers]);

  if (offers.length === 0) return null;
  return (
    <section class="card">
      <div class="decks-row">
        <h2 ref={heading} tabIndex={-1}>
          {t('undo.title')}
        </h2>
        <Button kind="round" icon={closeIcon} label={t('undo.dismiss')} onClick={() => undos.set([])} />
      </div>
      {offers.map((undo) => (
        <div key={undo} class="decks-row" role="group" aria-label={undo.message}>
          <p role="status">{undo.message}</p>
          <Button icon={againIcon} onClick={() => void takeUndo(undo).then((isBack) => setFailed(!isBack))}>
            {t('undo.putBack')}
          </Button>
        </div>
      ))}
      {hasFailed && <p role="alert">{t('undo.failed')}</p>}
    </section>
  );
}
