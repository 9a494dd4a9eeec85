import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { observable } from '../lib/observable.ts';
import { useObservable } from '../lib/useObservable.ts';

const SHOWN_MS = 4000;

type Show = (toast: VNode | null) => void;

/** Every `Toaster` on the page. The newest is in use. */
const places = observable<Show[]>([]);
let toasts = 0;

/** A short message. It has room of its own in the layout, and so never lies over a control. */
export function toast(message: ComponentChildren): void {
  places.get().at(-1)?.(<div key={++toasts}>{message}</div>);
}

export function dismissToast(): void {
  places.get().at(-1)?.(null);
}

/**
 * Where toasts appear: above the screen, unless the screen has a place nearer to what causes them.
 * Where a toast's going would move controls under a finger, make it `lasting`: it stays until the next.
 */
export function Toaster({ lasting }: { lasting?: boolean }): VNode {
  const [shown, show] = useState<VNode | null>(null);
  const place = useRef<HTMLDivElement>(null);
  const isInUse = (useObservable(places).at(-1) ?? show) === show;

  useLayoutEffect(() => {
    places.set([...places.get(), show]);
    return () => places.set(places.get().filter((other) => other !== show));
  }, []);

  useLayoutEffect(() => {
    if (!shown) return;
    place.current?.scrollIntoView({ block: 'nearest' });
    if (lasting) return;
    const timer = setTimeout(show, SHOWN_MS, null);
    return () => clearTimeout(timer);
  }, [shown]);

  return (
    <div ref={place} class="toaster" role={isInUse ? 'status' : undefined}>
      {shown}
    </div>
  );
}
