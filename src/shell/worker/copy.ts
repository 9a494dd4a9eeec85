import { PrecacheController } from 'workbox-precaching';
import { FILES } from './files.ts';
import { cacheName, languageOfFile, storedFiles } from './cache.ts';
import { dropFiles, isLanguageFile, languagesInUse, missingFilesOf, storeLanguages } from './languages.ts';

// The offline copy: which of its files are stored, and putting back the others.

const SHARED_FILES = FILES.filter(({ url }) => !languageOfFile(url));

export const precache = new PrecacheController({ cacheName: cacheName() });

// Only a repair checks the hashes. With them here, a host that adds a line to the page could never install the app.
precache.addToCacheList(SHARED_FILES.map(({ url, revision }) => ({ url, revision })));

const missingSharedFiles = (stored: Set<string>): typeof FILES =>
  SHARED_FILES.filter(({ url }) => !stored.has(precache.getCacheKeyForURL(url) ?? ''));

/** Stores this version. The languages come last, since a first visit may choose one meanwhile. */
export async function install(event: Event): Promise<void> {
  await precache.install(event);
  await storeLanguages(await languagesInUse());
}

/** For the version that takes over. */
export function dropOtherVersions(): Promise<void> {
  const own = new Set(precache.getURLsToCacheKeys().values());
  return dropFiles((address) => own.has(address));
}

/** It spares other versions' files, since an update may be waiting with its own. */
export const dropUnusedLanguages = (): Promise<void> => dropFiles((address) => !isLanguageFile(address));

export function isWhole(): Promise<boolean> {
  return Promise.all([storedFiles(), languagesInUse()]).then(
    ([stored, tags]) => missingSharedFiles(stored).length + missingFilesOf(tags, stored).length === 0,
    () => false,
  );
}

/** Workbox stores a file that it had to fetch if its hash is right, so no other version's file can get in. */
async function fetchMissing(event: Event): Promise<void> {
  for (const { url, revision, integrity } of missingSharedFiles(await storedFiles())) {
    // Without a hash in its name, the browser's own cache may hold another version's file.
    const request = new Request(url, { cache: revision ? 'reload' : 'default' });
    const params = { cacheKey: precache.getCacheKeyForURL(url), integrity };
    await Promise.all(precache.strategy.handleAll({ event, request, params }));
  }
  await storeLanguages(await languagesInUse());
}

/** It stops at the first failure: no signal, no room, or a server with a newer version. The next goes on from there. */
export async function repair(event: Event): Promise<void> {
  await navigator.locks.request('offline-copy', () => fetchMissing(event)).catch(() => {});
}
