import { useSelector } from '@xstate/react';
import { createActor, type SnapshotFrom } from 'xstate';
import { isolated } from '../../i18n/isolate.ts';
import { read } from '../../storage/database.ts';
import { keepTyped, readTyped, type Place } from '../../storage/typed.ts';
import { toast } from '../../ui/Toast.tsx';
import { PREVIEW, show } from '../address.ts';
import { importMachine } from './import-machine.ts';
import { t } from '../text.ts';
import { offerUndo } from '../undo.ts';

const PASTED: Place = { row: 'pasted-questions', local: 'pasted-questions' };

let keptPasted = '';

/** It runs for as long as the page does, so files that wait are still there after a visit to another screen. */
export const importer = createActor(importMachine, { input: { pasted: keptPasted } });

importer.subscribe(({ context: { pasted } }) => {
  if (pasted !== keptPasted) keepTyped(PASTED, pasted);
  keptPasted = pasted;
});
importer.on('batchRead', ({ hasUsable }) => show(hasUsable ? PREVIEW : ''));
importer.on('stored', ({ name, areMoreWaiting }) => {
  // After the last file, the shelf says that its deck is ready.
  if (areMoreWaiting) toast(t('preview.added', { name: isolated(name) }));
});
importer.start();

void read((tables) => readTyped(tables, PASTED)).then((before) => {
  if (typeof before?.value !== 'string' || keptPasted) return;
  keptPasted = before.value;
  importer.send({ type: 'EDIT_PASTED', words: keptPasted });
});

/** Fills or empties the paste box, and offers to put back what it held. */
export function replacePasted(words: string): void {
  const old = keptPasted;
  importer.send({ type: 'EDIT_PASTED', words });
  if (!old.trim() || old === words) return;
  offerUndo({
    message: t('undo.cleared', { start: isolated(old.trim()) }),
    async putBack() {
      replacePasted(old);
      return true;
    },
  });
}

export function useImporter<T>(select: (snapshot: SnapshotFrom<typeof importMachine>) => T): T {
  return useSelector(importer, select);
}
