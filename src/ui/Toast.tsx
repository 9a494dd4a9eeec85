import type { ComponentChildren, VNode } from 'preact';
import { observable, useObservable } from '../lib/observable.ts';

const SHOWN_MS = 4000;

const current = observable<{ id: number; message: ComponentChildren } | null>(null);
let timer: ReturnType<typeof setTimeout> | undefined;
let toasts = 0;

/** A passing message that never takes a tap meant for what lies beneath it. */
export function toast(message: ComponentChildren): void {
  current.set({ id: ++toasts, message });
  clearTimeout(timer);
  timer = setTimeout(dismissToast, SHOWN_MS);
}

export function dismissToast(): void {
  current.set(null);
}

export function Toaster(): VNode {
  const shown = useObservable(current);
  return (
    <div class="toaster" role="status">
      {shown && <div key={shown.id}>{shown.message}</div>}
    </div>
  );
}
