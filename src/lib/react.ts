// All that @xstate/react asks of React; vite.config.ts gives it this. preact/compat would add 4 kB to every game.
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

export { createContext, createElement } from 'preact';
export * from 'preact/hooks';

type Subscribe = (onChange: () => void) => () => void;

export function useSyncExternalStoreWithSelector<Snapshot, Selected>(
  subscribe: Subscribe,
  getSnapshot: () => Snapshot,
  _getServerSnapshot: unknown,
  select: (snapshot: Snapshot) => Selected,
  isEqual: (a: Selected, b: Selected) => boolean,
): Selected {
  const [, rerender] = useState({});
  const selected = select(getSnapshot());
  const isCurrent = useRef((): boolean => true);
  isCurrent.current = () => isEqual(selected, select(getSnapshot()));

  useLayoutEffect(() => {
    const check = (): void => {
      try {
        if (!isCurrent.current()) rerender({});
      } catch {
        // The render throws it again, to where it can be shown.
        rerender({});
      }
    };
    check();
    return subscribe(check);
  }, [subscribe]);
  return selected;
}

export function useSyncExternalStore<Snapshot>(subscribe: Subscribe, getSnapshot: () => Snapshot): Snapshot {
  return useSyncExternalStoreWithSelector(subscribe, getSnapshot, null, (snapshot) => snapshot, Object.is);
}
