import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { TRIES } from '../../../machines/stake/odds.ts';
import type { Alike, StakeState } from '../../../machines/stake/rules.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { flaskIcon, historyIcon } from './icons.ts';
import { t } from './text.ts';

const History = lazy(async () => (await import('./History.tsx')).History);
const Trial = lazy(async () => (await import('./Trial.tsx')).Trial);

/** The history and the experiment: their buttons, and the dialogs that those open. */
export function Lessons({ state, alike }: { state: StakeState; alike: Alike }): VNode {
  const [open, setOpen] = useState<'history' | 'trial' | null>(null);
  const titles = { history: t('history.title'), trial: t('trial.title', { tries: TRIES }) };
  return (
    <>
      <Button class="stake-tool" icon={historyIcon} onClick={() => setOpen('history')}>
        {titles.history}
      </Button>
      <Button class="stake-tool" icon={flaskIcon} onClick={() => setOpen('trial')}>
        {titles.trial}
      </Button>
      {open && (
        <Dialog class="stake-dialog" title={titles[open]} onClose={() => setOpen(null)}>
          {open === 'history' ? <History state={state} /> : <Trial first={alike} />}
        </Dialog>
      )}
    </>
  );
}
