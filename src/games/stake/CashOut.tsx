import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { backIcon } from '../../ui/icons.ts';
import { purseIcon } from './icons.ts';
import { t } from './text.ts';

interface CashOutProps {
  balance: number;
  disabled: boolean;
  onConfirm: () => void;
}

/** The button, and the question that it asks first. Neither answer is urged. */
export function CashOut({ balance, disabled, onConfirm }: CashOutProps): VNode {
  const [isAsking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  return (
    <>
      <Button kind="side" icon={purseIcon} disabled={disabled} onClick={() => setAsking(true)}>
        {t('cashOut')}
      </Button>
      {isAsking && (
        <Dialog title={t('cashOut.title')} onClose={close}>
          <p>{t('cashOut.body', { coins: balance })}</p>
          <Button
            icon={purseIcon}
            onClick={() => {
              close();
              onConfirm();
            }}
          >
            {t('cashOut.yes')}
          </Button>
          {/* Last, and so nearest to the finger that asked. */}
          <Button icon={backIcon} onClick={close}>
            {t('cashOut.no')}
          </Button>
        </Dialog>
      )}
    </>
  );
}
