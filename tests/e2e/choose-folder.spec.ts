import { arrive, expect, test } from './app.ts';

const MAC = 'Macintosh; Intel Mac OS X 10_15_7';
const DEVICES = [
  ['an iPhone', 'iPhone; CPU iPhone OS 17_5 like Mac OS X', 5, false],
  ['an iPad', MAC, 5, false],
  ['an Android phone', 'Linux; Android 10; K', 5, false],
  ['a Mac', MAC, 0, true],
  ['a Windows laptop with a touch screen', 'Windows NT 10.0; Win64; x64', 10, true],
] as const;

for (const [device, platform, touchPoints, isOffered] of DEVICES) {
  test.describe(device, () => {
    test.use({ userAgent: `Mozilla/5.0 (${platform})` });

    test(isOffered ? 'is offered a folder' : 'hears nothing of folders', async ({ page }) => {
      await page.addInitScript(
        (value) => Object.defineProperty(navigator, 'maxTouchPoints', { value }),
        touchPoints,
      );
      await arrive(page, 'decks');
      await expect(page.getByLabel('Choose files')).toBeAttached();
      await expect(page.getByText(/folder/i)).toHaveText(isOffered ? ['Choose folder'] : []);
    });
  });
}
