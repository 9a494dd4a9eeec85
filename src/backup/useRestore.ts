import { useSelector } from '@xstate/react';
import { useLayoutEffect, useState } from 'preact/hooks';
import { createActor, type EventFrom, type SnapshotFrom } from 'xstate';
import type { Changes } from './changes.ts';
import { restoreMachine, type RestoreRequest } from './restore-machine.ts';

export interface Restore {
  snapshot: SnapshotFrom<typeof restoreMachine>;
  send: (event: EventFrom<typeof restoreMachine>) => void;
  cancel: () => void;
}

/** Runs one restore. `onStored` is called even if the view has gone by then. */
export function useRestore(input: RestoreRequest, onStored?: (outcome: Changes) => void): Restore {
  const [actor] = useState(() => createActor(restoreMachine, { input }));
  const snapshot = useSelector(actor, (latest) => latest);

  function cancel(): void {
    if (actor.getSnapshot().can({ type: 'CANCEL' })) actor.send({ type: 'CANCEL' });
  }

  useLayoutEffect(() => {
    actor.subscribe(({ context: { outcome } }) => outcome && onStored?.(outcome));
    actor.start();
    // Cancelled rather than stopped: a first visit's restore takes its view away before it has quite finished.
    return cancel;
  }, []);
  return { snapshot, send: actor.send, cancel };
}
