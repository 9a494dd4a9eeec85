import { chromium } from '@playwright/test';
import { chromiumLaunchOptions } from '../../src/build/chromium.ts';
import { serve } from '../e2e/app.ts';

export const PHONE = {
  viewport: { width: 360, height: 640 },
  hasTouch: true,
  isMobile: true,
  locale: 'en-GB',
};

/** Slows the processor four times, and returns the page's DevTools session. */
export async function slowDown(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  return devtools;
}

/** Runs a measure with a browser, the production build and the floor: a page with one button. */
export async function withPhone(measure) {
  const [app, floor] = await Promise.all(
    ['dist', 'tests/bench/floor'].map((site) => serve(site, { compressed: true })),
  );
  const browser = await chromium.launch(chromiumLaunchOptions());
  const open = (site, options) =>
    browser.newPage({ ...PHONE, baseURL: site.url, serviceWorkers: 'block', ...options });
  try {
    return await measure({ browser, app, floor, open });
  } finally {
    await browser.close();
    app.stop();
    floor.stop();
  }
}
