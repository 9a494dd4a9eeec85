import { languageOfFile } from '../../src/shell/worker/cache.ts';

export const readyLine = (page) => page.getByRole('contentinfo').getByText('Ready to play offline');

/** The browser's own cache would cover for a file that the offline copy lacks. */
export async function forgetHttpCache(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.clearBrowserCache');
}

/** Clears Cache Storage, or only the files that match, as a phone short of space does. */
export async function evict(page, pattern) {
  await forgetHttpCache(page);
  await page.evaluate(async (gone) => {
    const [name] = await caches.keys();
    if (!gone) return caches.delete(name);
    const cache = await caches.open(name);
    for (const key of await cache.keys()) if (gone.test(key.url)) await cache.delete(key);
  }, pattern);
}

/** The paths in Cache Storage, sorted. */
export function storedFiles(page) {
  return page.evaluate(async () => {
    const [name] = await caches.keys();
    const keys = name ? await (await caches.open(name)).keys() : [];
    return keys.map(({ url }) => new URL(url).pathname.slice(1)).sort();
  });
}

export async function storedLanguages(page) {
  return [...new Set((await storedFiles(page)).flatMap((file) => languageOfFile(file) ?? []))];
}
