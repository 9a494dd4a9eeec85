import { useLayoutEffect, useState } from 'preact/hooks';
import type { Observable } from './observable.ts';

// Apart from observable.ts, which the workers use without Preact.

export function useObservable<T>(source: Observable<T>): T {
  const [, rerender] = useState({});
  const value = source.get();
  useLayoutEffect(() => {
    if (source.get() !== value) rerender({});
    return source.watch(() => rerender({}));
  }, [source]);
  return value;
}
