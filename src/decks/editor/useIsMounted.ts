import { useLayoutEffect, useRef } from 'preact/hooks';

/** For slow work, which may end after its component has gone. */
export function useIsMounted(): () => boolean {
  const isMounted = useRef(true);
  useLayoutEffect(() => () => void (isMounted.current = false), []);
  return () => isMounted.current;
}
