import type { HTMLAttributes } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Size } from '../../../machines/array/grid.ts';
import type { ArrayEvent } from '../../../machines/array/machine.ts';
import { cellAfterKey } from '../../ui/input/keys.ts';

interface GridInput {
  /** The square in the tab order. */
  cursor: number;
  /** The corners of the rectangle under a finger, until it lifts. */
  dragging: [number, number] | null;
  handlers: HTMLAttributes<HTMLDivElement>;
}

const squareOf = ({ target }: Event): number => Number((target as HTMLElement).dataset.square);

/** Turns taps, drags and keys on the grid into events. Shift with the arrows drags from the keyboard. */
export function useGridInput(
  { rows, columns }: Size,
  isOpen: boolean,
  send: (event: ArrayEvent) => void,
): GridInput {
  const [cursor, setCursor] = useState(0);
  const [dragging, setDragging] = useState<[number, number] | null>(null);
  const press = useRef<{ pointerId: number; from: number } | null>(null);
  const endedInDrag = useRef(false);
  const keyAnchor = useRef<number | null>(null);

  function squareUnder({ currentTarget, clientX, clientY }: PointerEvent): number {
    const box = (currentTarget as HTMLElement).getBoundingClientRect();
    const along = (offset: number, length: number, count: number): number =>
      Math.max(0, Math.min(count - 1, Math.floor((offset / length) * count)));
    return (
      along(clientY - box.top, box.height, rows) * columns + along(clientX - box.left, box.width, columns)
    );
  }

  function release(): void {
    press.current = null;
    setDragging(null);
  }

  const handlers: GridInput['handlers'] = {
    onPointerDown(event) {
      endedInDrag.current = false;
      if (isOpen && event.isPrimary && event.button === 0) {
        press.current = { pointerId: event.pointerId, from: squareUnder(event) };
      }
    },
    onPointerMove(event) {
      if (press.current?.pointerId !== event.pointerId) return;
      if (event.buttons === 0) return release();
      const { from } = press.current;
      const to = squareUnder(event);
      if (to === (dragging?.[1] ?? from)) return;
      // Captured only once it is a drag, so that a tap still clicks its square.
      event.currentTarget.setPointerCapture(event.pointerId);
      setDragging([from, to]);
    },
    onPointerUp(event) {
      if (press.current?.pointerId !== event.pointerId) return;
      const { from } = press.current;
      const to = squareUnder(event);
      endedInDrag.current = from !== to;
      if (from !== to) send({ type: 'DRAG', from, to });
      release();
    },
    onPointerCancel: release,
    onClick(event) {
      // A click from a key or a screen reader has no `detail`, and follows no drag.
      if (!endedInDrag.current || event.detail === 0) send({ type: 'TOGGLE', square: squareOf(event) });
    },
    onKeyDown(event) {
      const here = squareOf(event);
      const to = cellAfterKey(event.key, here, columns, rows * columns);
      if (to === undefined) return;
      event.preventDefault();
      setCursor(to);
      event.currentTarget.querySelector<HTMLElement>(`[data-square="${to}"]`)?.focus();
      keyAnchor.current = event.shiftKey ? (keyAnchor.current ?? here) : null;
      if (keyAnchor.current !== null) send({ type: 'DRAG', from: keyAnchor.current, to });
    },
    onKeyUp(event) {
      if (!event.shiftKey) keyAnchor.current = null;
    },
  };
  return { cursor, dragging: isOpen ? dragging : null, handlers };
}
