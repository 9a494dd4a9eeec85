import type { VNode } from 'preact';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { homeIcon, playIcon } from '../../ui/icons.ts';
import { t as uiText } from '../../ui/text.ts';
import { t } from './text.ts';

// What can keep a saved match from going on, each with its way out.

function Obstacle({ title, body, children }: { title: string; body: string; children: VNode }): VNode {
  return (
    <div class="setup-form">
      <div class="setup-choices" role="alert">
        <h2>{title}</h2>
        <p>{body}</p>
      </div>
      <div class="actions">{children}</div>
    </div>
  );
}

export function UnreadableSave({ onStartFresh }: { onStartFresh: () => void }): VNode {
  return (
    <Obstacle title={t('unreadable.title')} body={t('unreadable.body')}>
      <Button kind="primary" icon={playIcon} onClick={onStartFresh}>
        {t('unreadable.fresh')}
      </Button>
    </Obstacle>
  );
}

export function NewerSave(): VNode {
  return (
    <Obstacle title={t('newer.title')} body={t('newer.body')}>
      <Button kind="primary" icon={homeIcon} href="#/">
        {uiText('home')}
      </Button>
    </Obstacle>
  );
}

/** Another tab has moved the match on. */
export function FellBehind({ onResume }: { onResume: () => void }): VNode {
  return (
    <Dialog title={t('behind.title')}>
      <p>{t('behind.body')}</p>
      <Button kind="primary" icon={playIcon} onClick={onResume}>
        {t('behind.resume')}
      </Button>
      <Button href="#/">{uiText('home')}</Button>
    </Dialog>
  );
}
