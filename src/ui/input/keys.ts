import { own } from '../../lib/records.ts';

/** What Safari reports for a key that an input method took, since it ends the composition first. */
const INPUT_METHOD_KEY = 229;

/** A field's `onKeyDown`, for Enter: not held down, and not the Enter that confirms an input method's choice. */
export function onEnter(act: (event: KeyboardEvent) => void): (event: KeyboardEvent) => void {
  return (event) => {
    if (event.key !== 'Enter' || event.isComposing || event.keyCode === INPUT_METHOD_KEY) return;
    // The focus may move to a button, which this same press must not click.
    event.preventDefault();
    if (!event.repeat) act(event);
  };
}

/** A button's `onKeyDown`, where it changes its meaning under a held key. */
export function ignoreHeldEnter(event: KeyboardEvent): void {
  if (event.repeat && event.key === 'Enter') event.preventDefault();
}

/**
 * Where an arrow, Home or End key moves the focus in a grid of `count` cells; undefined for any other key. Give
 * the grid `dir="ltr"`, so that the arrows go the way they look.
 */
export function cellAfterKey(key: string, cell: number, columns: number, count: number): number | undefined {
  const rowStart = cell - (cell % columns);
  const rowEnd = Math.min(rowStart + columns, count) - 1;
  const moves: Record<string, number> = {
    ArrowLeft: Math.max(cell - 1, rowStart),
    ArrowRight: Math.min(cell + 1, rowEnd),
    ArrowUp: cell >= columns ? cell - columns : cell,
    ArrowDown: cell + columns < count ? cell + columns : cell,
    Home: rowStart,
    End: rowEnd,
  };
  return own(moves, key);
}

/** Whether to mention keys. No browser tells of a keyboard, but a device that is worked by a mouse has one. */
export const hasKeyboard = (): boolean => matchMedia('(pointer: fine)').matches;
