import { useLayoutEffect, useState } from 'preact/hooks';
import { createActor, type Actor, type SnapshotFrom } from 'xstate';
import { matchMachine } from './match-machine.ts';
import type { Sitting } from './runner.ts';

type Machine = typeof matchMachine;

/** As `useMachine`, but that waits for a paint to start, to listen and to stop, and a launch would wait with it. */
export function useMatchMachine(input: Sitting): [SnapshotFrom<Machine>, Actor<Machine>['send']] {
  const [actor] = useState(() => createActor(matchMachine, { input }));
  const [snapshot, setSnapshot] = useState(() => actor.getSnapshot());
  useLayoutEffect(() => {
    actor.subscribe({ next: setSnapshot, error: () => setSnapshot(actor.getSnapshot()) });
    actor.start();
    return () => void actor.stop();
  }, []);
  if (snapshot.status === 'error') throw snapshot.error;
  return [snapshot, actor.send];
}
