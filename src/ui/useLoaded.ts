import { useLayoutEffect, useState } from 'preact/hooks';

const modules = new WeakMap<() => Promise<unknown>, unknown>();

/**
 * The result of a dynamic import: undefined until it arrives, and at once on later visits. Give it the same
 * function each time. A failed download is thrown, for the nearest `Rescue`.
 */
export function useLoaded<T>(load: () => Promise<T>): T | undefined {
  const [settled, setSettled] = useState<{ error?: unknown }>({});
  useLayoutEffect(() => {
    if (modules.has(load)) return;
    load().then(
      (module) => {
        // Several may have asked at once. All keep the first answer, since a new component would lose its state.
        if (!modules.has(load)) modules.set(load, module);
        setSettled({});
      },
      (error: unknown) => setSettled({ error }),
    );
  }, [load]);
  if (settled.error) throw settled.error;
  return modules.get(load) as T | undefined;
}
