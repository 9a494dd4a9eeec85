import { expect } from './app.ts';

/** Runs in the page, and lists the controls that share any of the screen with a toast. */
function controlsUnder(toast, textSize = '') {
  document.documentElement.style.fontSize = textSize;
  const { left, top, right, bottom } = toast.getBoundingClientRect();
  return [...document.querySelectorAll('button, a[href], input, select, textarea, summary')]
    .filter((control) => {
      const box = control.getBoundingClientRect();
      return box.left < right && box.right > left && box.top < bottom && box.bottom > top;
    })
    .map((control) => control.ariaLabel ?? control.textContent);
}

/** A toast is in sight, takes its own taps, and lies over no control. */
export async function expectClearToast(page, views = [page.viewportSize()]) {
  const toast = page.locator('.toaster > div');
  await expect(toast).toBeInViewport();
  await expect(toast).toHaveCSS('pointer-events', 'auto');
  for (const { width, height, textSize } of views) {
    await page.setViewportSize({ width, height });
    expect(await toast.evaluate(controlsUnder, textSize), `at ${width}×${height}`).toEqual([]);
  }
}
