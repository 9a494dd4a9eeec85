import { createActor } from 'xstate';
import { drawBelow, seedRandom } from '../../machines/shared/random.ts';

export const person = (name) => ({ kind: 'person', name, avatar: 'fox', profileId: `id-${name}` });
export const computer = (level) => ({
  kind: 'computer',
  name: '',
  avatar: 'robot',
  profileId: null,
  level,
});

/** A seeded `below(n)` for a test's own choices. */
export function chooser(seed) {
  let random = seedRandom(seed + 1_000_003);
  return (bound) => {
    const [value, next] = drawBelow(random, bound);
    random = next;
    return value;
  };
}

/** Starts a machine on a clock that the test winds by hand. `visited` collects the ids of states entered. */
export function sitDown(logic, state, visited = new Set()) {
  const timers = new Map();
  let lastTimer = 0;
  const actor = createActor(logic.machine, {
    input: state,
    clock: {
      setTimeout: (run) => (timers.set(++lastTimer, run), lastTimer),
      clearTimeout: (id) => timers.delete(id),
    },
    inspect: (event) => event.snapshot?._nodes?.forEach((node) => visited.add(node.id)),
  });
  actor.subscribe({ error: () => {} });
  actor.start();

  const snapshot = () => {
    const current = actor.getSnapshot();
    if (current.status === 'error') throw current.error;
    return current;
  };
  /** Fires the oldest pending delay; false when the machine is waiting for a person. */
  const wait = () => {
    const [id, run] = timers.entries().next().value ?? [];
    timers.delete(id);
    run?.();
    return run !== undefined;
  };
  const settle = () => {
    while (wait());
  };
  return { snapshot, wait, settle, send: (event) => actor.send(event) };
}
