import type { HTMLAttributes, RefObject } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Size } from '../../../machines/array/grid.ts';
import type { ArrayEvent } from '../../../machines/array/machine.ts';
import { cellAfterKey } from '../../ui/input/keys.ts';
import { useDrags } from '../../ui/input/taps.ts';

interface GridMoves {
  /** The square in the tab order. */
  cursor: number;
  /** The corners of the rectangle under a finger, until it lifts. */
  dragging: [number, number] | null;
  handlers: HTMLAttributes<HTMLDivElement>;
}

const squareOf = (element: unknown): number => Number((element as HTMLElement).dataset.square);

/** Turns taps, drags and keys on the grid into the machine's events. Shift with the arrows drags from the keyboard. */
export function useGridMoves(
  grid: RefObject<HTMLDivElement | null>,
  { rows, columns }: Size,
  send: (event: ArrayEvent) => void,
): GridMoves {
  const [cursor, setCursor] = useState(0);
  const [dragging, setDragging] = useState<[number, number] | null>(null);
  const keyAnchor = useRef<number | null>(null);

  const buttonOf = (square: number): HTMLElement | null | undefined =>
    grid.current?.querySelector(`[data-square="${square}"]`);

  function squareNearest(x: number, y: number): number {
    const box = (grid.current as HTMLElement).getBoundingClientRect();
    const along = (offset: number, length: number, count: number): number =>
      Math.max(0, Math.min(count - 1, Math.floor((offset / length) * count)));
    return along(y - box.top, box.height, rows) * columns + along(x - box.left, box.width, columns);
  }

  useDrags(grid, ({ from: button, x, y, phase }) => {
    const [from, to] = [squareOf(button), squareNearest(x, y)];
    if (phase === 'dropped') send({ type: 'DRAG', from, to });
    if (phase !== 'moving') return setDragging(null);
    if (to === dragging?.[1]) return;
    setDragging([from, to]);
    // A drag past the edge of a grid that does not fit brings the rest into view.
    buttonOf(to)?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  });

  const handlers: GridMoves['handlers'] = {
    onClick: ({ target }) => send({ type: 'TOGGLE', square: squareOf(target) }),
    onKeyDown(event) {
      const here = squareOf(event.target);
      const to = cellAfterKey(event.key, here, columns, rows * columns);
      if (to === undefined) return;
      event.preventDefault();
      setCursor(to);
      buttonOf(to)?.focus();
      keyAnchor.current = event.shiftKey ? (keyAnchor.current ?? here) : null;
      if (keyAnchor.current !== null) send({ type: 'DRAG', from: keyAnchor.current, to });
    },
    onKeyUp(event) {
      if (!event.shiftKey) keyAnchor.current = null;
    },
  };
  return { cursor, dragging, handlers };
}
