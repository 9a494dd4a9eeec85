import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

// The one rule for fingers, pens and mice: a press belongs to the button that it came down on. Lifted on that
// button, or just off it, it is a tap, however long it took, however it slid and whatever else is on the glass.
// Further off, it is a drag. No browser's own click is so forgiving, or comes so soon.

/** How far past a button's edge a press may stray and still be a tap. */
const SLOP_PX = 10;

/** A touch this soon after a scroll may only be stopping it, which the browser alone can tell. */
const STILL_SCROLLING_MS = 50;

export interface Drag {
  /** The button that it began on. */
  from: HTMLElement;
  x: number;
  y: number;
  /** `none`: it was cancelled, or has come back to its button. */
  phase: 'moving' | 'dropped' | 'none';
}

const DRAG_EVENT = 'button-drag';

interface Press {
  button: HTMLElement;
  /** Where the button was, before it sank or scrolled. */
  box: DOMRect;
  hasStrayed: boolean;
  isLeftToBrowser: boolean;
}

function isOn({ box }: Press, { clientX: x, clientY: y }: PointerEvent): boolean {
  return Math.max(box.left - x, x - box.right, box.top - y, y - box.bottom) <= SLOP_PX;
}

function report({ button }: Press, phase: Drag['phase'], { clientX: x, clientY: y }: PointerEvent): void {
  const detail: Drag = { from: button, x, y, phase };
  button.dispatchEvent(new CustomEvent(DRAG_EVENT, { bubbles: true, detail }));
}

function isBehindDialog(button: HTMLElement): boolean {
  const dialog = [...document.querySelectorAll('dialog[open]')].at(-1);
  return dialog !== undefined && !dialog.contains(button);
}

/** Returns the function that stops listening. */
function takeTaps(root: HTMLElement): () => void {
  const presses = new Map<number, Press>();
  let isClickSpent = false;
  let scrolledAt = -Infinity;

  function press({ target, pointerId, button: mouseButton, timeStamp }: PointerEvent): void {
    isClickSpent = false;
    const button = (target as Element).closest('button');
    if (mouseButton !== 0 || !button || !root.contains(button)) return;
    const isLeftToBrowser = timeStamp - scrolledAt < STILL_SCROLLING_MS;
    presses.set(pointerId, {
      button,
      box: button.getBoundingClientRect(),
      hasStrayed: false,
      isLeftToBrowser,
    });
    // `:active` waits for the browser's own tap.
    button.setAttribute('data-pressed', '');
    // On the element itself, which the tap may take out of the page.
    if (!isLeftToBrowser) target?.addEventListener('touchend', skipPretendMouse, { once: true });
  }

  /** After a touch a browser plays the part of a mouse. That is wanted only to put away a keyboard or a focus ring. */
  function skipPretendMouse(event: Event): void {
    if (event.cancelable && !document.activeElement?.matches(':focus-visible')) event.preventDefault();
  }

  function move(event: PointerEvent): void {
    const pressed = presses.get(event.pointerId);
    if (!pressed) return;
    const hasStrayed = !isOn(pressed, event);
    if (hasStrayed || pressed.hasStrayed) report(pressed, hasStrayed ? 'moving' : 'none', event);
    pressed.hasStrayed = hasStrayed;
  }

  function release(event: PointerEvent): void {
    const pressed = presses.get(event.pointerId);
    if (!pressed) return;
    presses.delete(event.pointerId);
    const { button, isLeftToBrowser } = pressed;
    isClickSpent = !isLeftToBrowser;
    button.removeAttribute('data-pressed');
    if (event.type === 'pointercancel' || isBehindDialog(button)) report(pressed, 'none', event);
    else if (!isOn(pressed, event)) report(pressed, 'dropped', event);
    else if (!isLeftToBrowser)
      button.dispatchEvent(new MouseEvent('click', { bubbles: true, cancelable: true, detail: 1 }));
  }

  /** The browser's own click, for a press that has been dealt with. A key's click has no `detail`. */
  function dropEcho(event: MouseEvent): void {
    if (!isClickSpent || !event.isTrusted || event.detail === 0) return;
    event.preventDefault();
    event.stopPropagation();
  }

  const stop = new AbortController();
  const options = { capture: true, signal: stop.signal };
  addEventListener('pointerdown', press, options);
  addEventListener('pointermove', move, options);
  addEventListener('pointerup', release, options);
  addEventListener('pointercancel', release, options);
  addEventListener('click', dropEcho, options);
  addEventListener('scroll', ({ timeStamp }) => (scrolledAt = timeStamp), options);
  return () => stop.abort();
}

/** Applies the rule to every button inside an element. They get their taps as ordinary clicks. */
export function useTaps(root: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => takeTaps(root.current as HTMLElement), []);
}

/** Hears drags that begin on a button inside an element. Give it `touch-action: none`, or they scroll instead. */
export function useDrags(area: RefObject<HTMLElement | null>, onDrag: (drag: Drag) => void): void {
  useLayoutEffect(() => {
    const element = area.current;
    const listener = (event: Event): void => onDrag((event as CustomEvent<Drag>).detail);
    element?.addEventListener(DRAG_EVENT, listener);
    return () => element?.removeEventListener(DRAG_EVENT, listener);
  }, [onDrag]);
}
