import type { RouteHandlerCallbackOptions, RouteMatchCallbackOptions } from 'workbox-core';
import { isSameLanguage } from '../../i18n/tags.ts';
import { isWhole, precache, repair } from './copy.ts';
import { listedLanguages, storedHomePack } from './cache.ts';

/** By language, from build/page-text.ts. */
declare const MISSING_FILES_PAGES: [string, string][];

const PAGE = 'index.html';

/** How long a weak signal may hold up a stored page that can start. */
const PATIENCE_MS = 3000;

async function isAtHand(url: string): Promise<boolean> {
  if (await caches.match(url, { ignoreVary: true })) return true;
  return (await fetch(url, { cache: 'only-if-cached', mode: 'same-origin' })).ok;
}

/** The stored page, unless it would be dead for want of its own scripts or words. */
async function pageThatCanStart(): Promise<Response | undefined> {
  const page = await precache.matchPrecache(PAGE);
  const scripts = (await page?.clone().text())?.match(/\.\/assets\/[\w.-]+\.js/g) ?? [];
  const canStart = await Promise.all([...scripts.map(isAtHand), storedHomePack()]);
  return canStart.every(Boolean) ? page : undefined;
}

/** In the player's language. If the list of languages has been cleared too, it is in the device's. */
async function missingFilesPage(): Promise<Response> {
  const first = (await listedLanguages())?.[0] ?? navigator.language;
  const page = MISSING_FILES_PAGES.find(([tag]) => isSameLanguage(tag, first)) ?? MISSING_FILES_PAGES[0];
  return new Response(page?.[1], { headers: { 'Content-Type': 'text/html; charset=utf-8' } });
}

/** With files missing, the server's page comes first: if it has a newer version, it has none of this one's files. */
async function launchDamaged(request: Request): Promise<Response> {
  const stored = await pageThatCanStart().catch(() => undefined);
  const fetched = fetch(request, { cache: 'no-cache' });
  if (!stored) return fetched.catch(missingFilesPage);
  return Promise.race([
    fetched.then(
      (response) => (response.status < 400 ? response : stored),
      () => stored,
    ),
    new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, stored)),
  ]);
}

/** Answers a request to open the app's page. */
export async function launch(options: RouteHandlerCallbackOptions): Promise<Response> {
  if (await isWhole()) return precache.createHandlerBoundToURL(PAGE)(options);
  const page = await launchDamaged(options.request);
  // It goes on after the page has closed, so the shortest visit will do.
  options.event.waitUntil(repair(options.event));
  return page;
}

/** Routes are hashes, so the app has one page, whatever its query. */
export function isLaunch({ request, url }: RouteMatchCallbackOptions): boolean {
  const paths = ['./', PAGE].map((path) => new URL(path, location.href).pathname);
  return request.mode === 'navigate' && paths.includes(url.pathname);
}
