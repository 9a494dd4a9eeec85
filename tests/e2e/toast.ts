import { expect } from './app.ts';

/** Runs in the page, and lists what is wrong with where a toast lies. */
function flawsOf(toast, textSize = '') {
  document.documentElement.style.fontSize = textSize;
  const { left, top, right, bottom } = toast.getBoundingClientRect();
  const flaws = [...document.querySelectorAll('button, a[href], input, select, textarea, summary')]
    .filter((control) => {
      const box = control.getBoundingClientRect();
      return box.left < right && box.right > left && box.top < bottom && box.bottom > top;
    })
    .map((control) => `it lies over ${control.ariaLabel ?? control.textContent}`);
  if (!toast.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2)))
    flaws.push('it is out of sight, or lets a tap through');
  return flaws;
}

export async function expectClearToast(page, views = [page.viewportSize()]) {
  for (const { width, height, textSize } of views) {
    await page.setViewportSize({ width, height });
    expect(await page.locator('.toaster > div').evaluate(flawsOf, textSize), `at ${width}×${height}`).toEqual(
      [],
    );
  }
}
