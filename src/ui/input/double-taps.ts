import { useLayoutEffect, useRef } from 'preact/hooks';
import { observable } from '../../lib/observable.ts';
import { useObservable } from '../../lib/useObservable.ts';

// The one rule for double taps: for a moment after a tap, a clear cover lies where the control was. A second tap
// lands on the cover, whatever has come up beneath it. A control that is meant to be tapped again and again, such
// as a number key, is marked `data-repeats` or is inside something that is.

const DOUBLE_TAP_MS = 500;

/** A second tap does not land just where the first did. */
const MARGIN_PX = 6;

const CONTROLS = 'button, a, summary, [type="radio"], [type="checkbox"], [type="file"]';

type Area = Pick<DOMRect, 'x' | 'y' | 'width' | 'height'>;

/** While it is, the next step shows that it is waiting, and takes no key either. */
export const screenIsCovered = observable(false);

let uncover: (() => void) | undefined;

function cover({ x, y, width, height }: Area, ms: number): void {
  uncover?.();
  const sheet = document.createElement('div');
  sheet.className = 'tap-cover';
  Object.assign(sheet.style, {
    left: `${x - MARGIN_PX}px`,
    top: `${y - MARGIN_PX}px`,
    width: `${width + 2 * MARGIN_PX}px`,
    height: `${height + 2 * MARGIN_PX}px`,
  });

  // Nothing outside an open dialog can lie over it, and the tap may open or close one.
  const keepOnTop = (): void => {
    const top = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
    if (sheet.parentNode !== top) top.append(sheet);
  };
  const changes = new MutationObserver(keepOnTop);
  changes.observe(document.body, { subtree: true, childList: true, attributeFilter: ['open'] });
  keepOnTop();

  const timer = setTimeout(() => uncover?.(), ms);
  uncover = () => {
    uncover = undefined;
    screenIsCovered.set(false);
    clearTimeout(timer);
    changes.disconnect();
    sheet.remove();
  };
}

/**
 * Covers the whole screen as an ending comes up, since hands that are still tapping would sweep it away unseen.
 * True once the cover has gone.
 */
export function useEndingCover(ms = DOUBLE_TAP_MS): boolean {
  const wasLaid = useRef(false);
  useLayoutEffect(() => {
    cover({ x: 0, y: 0, width: innerWidth, height: innerHeight }, ms);
    screenIsCovered.set(true);
    wasLaid.current = true;
    return () => {
      if (screenIsCovered.get()) uncover?.();
    };
  }, []);
  return !useObservable(screenIsCovered) && wasLaid.current;
}

export function guardDoubleTaps(): void {
  document.addEventListener(
    'click',
    ({ target, detail }) => {
      const control = (target as Element).closest(CONTROLS);
      // A click from a key has no `detail`.
      if (!control || detail === 0 || control.matches('[aria-disabled]')) return;
      if (control.closest('[data-repeats]')) uncover?.();
      else cover(control.getBoundingClientRect(), DOUBLE_TAP_MS);
    },
    true,
  );
  // Two taps with typing between them are no double tap.
  document.addEventListener('input', (event) => event instanceof InputEvent && uncover?.(), true);
}
