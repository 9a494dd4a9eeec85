/** The screens that a grown-up moves between from Settings. */
const GROWN_UPS_SCREENS = /^#\/?(settings|grown-ups|decks|players|about|class|scan)\b/;

let isHeld = false;

/** Whether a grown-up has passed the gate, and has not gone home or into a game since. */
export const holdsPass = (): boolean => isHeld && GROWN_UPS_SCREENS.test(location.hash);

function dropOnLeaving(): void {
  isHeld = holdsPass();
}

export function dropPass(): void {
  isHeld = false;
}

export function takePass(): void {
  isHeld = true;
  addEventListener('hashchange', dropOnLeaving);
}
