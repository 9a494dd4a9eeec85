import type { VNode } from 'preact';
import { Send } from '../../parcels/Send.tsx';
import { useStored } from '../../storage/useStored.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { packClass } from './pack.ts';
import { t } from './text.ts';

export function SendClassDialog({ onClose }: { onClose: () => void }): VNode {
  const parcel = useStored([], (tables) => packClass(tables, Date.now()), []);
  return (
    <Dialog title={t('class')} onClose={onClose}>
      <small>{t('class.note')}</small>
      {parcel && <Send parcel={parcel} fileName="pocket-playroom-class" />}
    </Dialog>
  );
}
