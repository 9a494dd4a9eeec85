import type { VNode } from 'preact';
import { BackUpButton } from '../../backup/BackUpButton.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { t } from './text.ts';

export function IosSteps({ onClose }: { onClose: () => void }): VNode {
  return (
    <Dialog title={t('ios.title')} onClose={onClose}>
      <p>{t('ios.why')}</p>
      <p>{t('ios.backUpFirst')}</p>
      <BackUpButton />
      <ol class="stack">
        <li>{t('ios.step.share')}</li>
        <li>{t('ios.step.choose')}</li>
        <li>{t('ios.step.add')}</li>
      </ol>
    </Dialog>
  );
}
