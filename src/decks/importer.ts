import { useSelector } from '@xstate/react';
import { createActor, type SnapshotFrom } from 'xstate';
import { isolated } from '../i18n/format.ts';
import { readLocal, writeLocal } from '../storage/local.ts';
import { toast } from '../ui/Toast.tsx';
import { PREVIEW, show } from './address.ts';
import { importMachine } from './import-machine.ts';
import { t } from './text.ts';

const PASTED_KEY = 'pasted-questions';

const pastedBefore = readLocal(PASTED_KEY);
let keptPasted = typeof pastedBefore === 'string' ? pastedBefore : '';

/** It runs for as long as the page does, so files that wait are still there after a visit to another screen. */
export const importer = createActor(importMachine, { input: { pasted: keptPasted } });

importer.subscribe(({ context: { pasted } }) => {
  if (pasted !== keptPasted) writeLocal(PASTED_KEY, pasted || null);
  keptPasted = pasted;
});
importer.on('batchRead', ({ hasUsable }) => show(hasUsable ? PREVIEW : ''));
importer.on('stored', ({ name, areMoreWaiting }) => {
  // After the last file, the shelf says that its deck is ready.
  if (areMoreWaiting) toast(t('preview.added', { name: isolated(name) }));
});
importer.start();

export function useImporter<T>(select: (snapshot: SnapshotFrom<typeof importMachine>) => T): T {
  return useSelector(importer, select);
}
