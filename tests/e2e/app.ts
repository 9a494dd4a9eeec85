import { once } from 'node:events';
import { test as base, expect } from '@playwright/test';
import { createAppServer } from '../../src/cli/server.ts';
import { IS_SLOW_DEVICE, slowFiles, slowStorage } from './slow-device.ts';

export { expect };

/** Serves a folder on a free loopback port. Compressing takes time, and only the benchmark needs it. */
export async function serve(folder = 'dist', { compressed = false } = {}) {
  const server = createAppServer(folder).listen(0, '127.0.0.1');
  if (IS_SLOW_DEVICE) slowFiles(server);
  if (!compressed) server.prependListener('request', ({ headers }) => delete headers['accept-encoding']);
  await once(server, 'listening');
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url: `http://127.0.0.1:${server.address().port}/`, stop };
}

export function seeThroughTapCover(pageOrContext) {
  return pageOrContext.addInitScript(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync('.tap-cover { display: none }');
    document.adoptedStyleSheets.push(sheet);
  });
}

function listenForFaults(context, faults) {
  context.on('weberror', (error) => faults.push(String(error.error().stack)));
  context.on('console', (message) => {
    const isNetworkNoise = message.text().startsWith('Failed to load resource');
    if (message.type() === 'error' && !isNetworkNoise) faults.push(message.text());
  });
  context.on('request', (request) => {
    if (!/^(http:\/\/127\.0\.0\.1:|blob:|data:)/.test(request.url())) faults.push(request.url());
  });
}

/**
 * Each test has a server of its own for the production build. It fails on an uncaught error, a view that threw,
 * a breach of the security policy or a request to another origin, unless it takes them out of `faults`.
 */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  server: async ({}, use) => {
    const server = await serve();
    await use(server);
    server.stop();
  },
  baseURL: ({ server }, use) => use(server.url),
  // For half a second after a tap, the app takes no other in the same place. Most tests play as if they had waited.
  waitsOutDoubleTaps: [true, { option: true }],
  context: async ({ context, waitsOutDoubleTaps }, use) => {
    if (waitsOutDoubleTaps) await seeThroughTapCover(context);
    if (IS_SLOW_DEVICE) await slowStorage(context);
    await use(context);
  },
  // Gives a page with storage of its own, on the same server.
  otherDevice: async ({ browser, baseURL, faults }, use) => {
    const contexts = [];
    await use(async () => {
      const context = await browser.newContext({ baseURL });
      contexts.push(context);
      await seeThroughTapCover(context);
      if (IS_SLOW_DEVICE) await slowStorage(context);
      listenForFaults(context, faults);
      return context.newPage();
    });
    for (const context of contexts) await context.close();
  },
  faults: [
    async ({ context }, use) => {
      const faults = [];
      listenForFaults(context, faults);
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const radio = (page, name) => page.getByRole('radio', { name, exact: true });
export const match = (page) => page.locator('[data-game]');
/** The line that a match announces. */
export const said = (page) => page.locator('.prompt > [aria-live]');

/** Passes the first-visit dialog, then opens a route. `openWith` is quicker, where a first visit does not matter. */
export async function arrive(page, route = '', name = 'Ada') {
  await page.goto('./');
  // Only English has the dialog in the page itself. Any other language draws it once its words have come.
  await page.locator('#welcome form').waitFor({ state: 'attached' });
  // In one step, since every test starts here. shell.spec.ts fills it in by hand.
  await page.evaluate((typed) => {
    const form = document.querySelector('#welcome form');
    form.elements.namedItem('name').value = typed;
    form.elements.namedItem('avatar').value = 'fox';
    form.requestSubmit();
  }, name);
  await page.waitForSelector('#welcome', { state: 'detached' });
  if (route) await page.goto(`./#/${route}`);
}

/** Makes the next matches on this page deal from this seed. */
export function fixSeed(page, seed) {
  return page.addInitScript((fixed) => {
    const draw = crypto.getRandomValues.bind(crypto);
    // A seed is the only single word that the app draws.
    crypto.getRandomValues = (words) => (words.length === 1 ? words.fill(fixed) : draw(words));
  }, seed);
}

/** Waits until the match is in one of these states, and says which. */
export async function reach(page, ...states) {
  const found = await page.waitForFunction(
    (wanted) => wanted.find((state) => state === document.querySelector('[data-game]')?.dataset.state),
    states,
  );
  return found.jsonValue();
}

/** Every row of a store, straight from IndexedDB. */
export function storedRows(page, store) {
  return page.evaluate(
    (name) =>
      new Promise((resolve, reject) => {
        const opening = indexedDB.open('pocket-playroom');
        opening.onerror = () => reject(opening.error);
        opening.onsuccess = () => {
          const reading = opening.result.transaction(name).objectStore(name).getAll();
          reading.onsuccess = () => resolve(reading.result);
          opening.result.close();
        };
      }),
    store,
  );
}

/** Waits until this many results are stored. An ending is on screen before its result is. */
export function resultsStored(page, count, pollOptions) {
  return expect.poll(() => storedRows(page, 'results'), pollOptions).toHaveLength(count);
}

/** Writes `[key, row]` pairs straight to IndexedDB. The app sees them when it next loads. */
export function storeRows(page, store, entries) {
  return page.evaluate(
    ([name, rows]) =>
      new Promise((resolve, reject) => {
        const opening = indexedDB.open('pocket-playroom');
        opening.onsuccess = () => {
          const transaction = opening.result.transaction(name, 'readwrite');
          for (const [key, row] of rows) transaction.objectStore(name).put(row, key);
          transaction.oncomplete = () => resolve();
          transaction.onabort = () => reject(transaction.error);
          opening.result.close();
        };
      }),
    [store, entries],
  );
}

/** Waits until the service worker has stored the app and controls this page. */
export function offlineCopy(page) {
  // Looking at every frame would keep the page drawing, and slow the download.
  return page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated', null, {
    polling: 50,
  });
}

/** Hides or shows the page, as locking and unlocking a phone does. */
export function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}

/** Holds these requests back, and gives the function that lets them through. */
export async function holdBack(page, pattern) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}
