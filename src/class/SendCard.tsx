import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { cameraIcon } from '../parcels/icons.ts';
import { Button } from '../ui/Button.tsx';
import { shareIcon } from '../ui/grown-up-icons.ts';
import { Card } from '../ui/Page.tsx';
import { SendClassDialog } from './send/SendClassDialog.tsx';
import { SendResultsDialog } from './send/SendResultsDialog.tsx';
import { t } from './send/text.ts';

export function SendCard(): VNode {
  const [sending, setSending] = useState<'class' | 'results'>();
  const close = (): void => setSending(undefined);
  return (
    <Card title={t('card.title')} class="class-send">
      <p class="quiet">{t('card.note')}</p>
      <Button icon={shareIcon} onClick={() => setSending('class')}>
        {t('class')}
      </Button>
      <Button icon={shareIcon} onClick={() => setSending('results')}>
        {t('results')}
      </Button>
      <Button icon={cameraIcon} href="#/scan">
        {t('scan')}
      </Button>
      {sending === 'class' && <SendClassDialog onClose={close} />}
      {sending === 'results' && <SendResultsDialog onClose={close} />}
    </Card>
  );
}
