import { PrecacheController } from 'workbox-precaching';

// The offline copy: which of its files are stored, and putting back the others.

/** Workbox writes the list over these very words. build/service-worker.ts gives each file its `integrity`. */
declare const self: { __WB_MANIFEST: { url: string; revision: string | null; integrity: string }[] };

const FILES = self.__WB_MANIFEST;

export const precache = new PrecacheController();

// Only a repair checks the hashes. With them here, a host that adds a line to the page could never install the app.
precache.precache(FILES.map(({ url, revision }) => ({ url, revision })));

async function missingFiles(): Promise<typeof FILES> {
  const cache = await caches.open(precache.strategy.cacheName);
  const stored = new Set<string | undefined>((await cache.keys()).map(({ url }) => url));
  return FILES.filter(({ url }) => !stored.has(precache.getCacheKeyForURL(url)));
}

export function isWhole(): Promise<boolean> {
  return missingFiles().then(
    (missing) => missing.length === 0,
    () => false,
  );
}

/** Workbox stores a file that it had to fetch if its hash is right, so no other version's file can get in. */
async function fetchMissing(event: Event): Promise<void> {
  for (const { url, revision, integrity } of await missingFiles()) {
    // Without a hash in its name, the browser's own cache may hold another version's file.
    const request = new Request(url, { cache: revision ? 'reload' : 'default' });
    const params = { cacheKey: precache.getCacheKeyForURL(url), integrity };
    await Promise.all(precache.strategy.handleAll({ event, request, params }));
  }
}

/** It stops at the first failure: no signal, no room, or a server with a newer version. The next goes on from there. */
export async function repair(event: Event): Promise<void> {
  await navigator.locks.request('offline-copy', () => fetchMissing(event)).catch(() => {});
}
