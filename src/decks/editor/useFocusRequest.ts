import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** A row that takes the focus, and comes into view, whenever the request changes. */
export function useFocusRequest(
  request: object | undefined,
  block: ScrollLogicalPosition,
): RefObject<HTMLLIElement | null> {
  const row = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => {
    if (!request) return;
    row.current?.querySelector<HTMLElement>('textarea, input, button')?.focus({ preventScroll: true });
    row.current?.scrollIntoView({ block });
  }, [request]);
  return row;
}
