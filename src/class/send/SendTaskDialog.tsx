import type { VNode } from 'preact';
import { Send } from '../../parcels/Send.tsx';
import type { Task } from '../../storage/schema.ts';
import { useStored } from '../../storage/useStored.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { packTask } from './pack.ts';
import { t } from './text.ts';

export function SendTaskDialog({ task, onClose }: { task: Task; onClose: () => void }): VNode {
  const parcel = useStored([], (tables) => packTask(tables, task), [task.id]);
  return (
    <Dialog title={t('task')} onClose={onClose}>
      {parcel && <Send parcel={parcel} fileName="pocket-playroom-task" />}
      <small>{t('task.note')}</small>
    </Dialog>
  );
}
