import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { PigState } from '../../../machines/pig/rules.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { bulbIcon } from '../../ui/game-icons.ts';
import { lazy } from '../../ui/lazy.tsx';
import { t } from './text.ts';

const Review = lazy(async () => (await import('./Review.tsx')).Review);

export function LookBack({ state }: { state: PigState }): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon={bulbIcon} onClick={() => setOpen(true)}>
        {t('end.lookBack')}
      </Button>
      {isOpen && (
        <Dialog class="pig-review" title={t('end.lookBack')} onClose={() => setOpen(false)}>
          <Review state={state} />
        </Dialog>
      )}
    </>
  );
}
