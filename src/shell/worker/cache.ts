// What the page, the service worker and the build all know of the offline copy.

/** Undefined for a file that every language uses. */
export const languageOfFile = (url: string): string | undefined => /^assets\/([^/]+)\//.exec(url)?.[1];

/** Workbox's own name for it, so that an update finds the files that the first release stored. */
export const cacheName = (): string => `workbox-precache-v2-${new URL('./', location.href)}`;

export const openCache = (): Promise<Cache> => caches.open(cacheName());

/** The list is kept with the files, since an update needs it while no page may be open. */
export const IN_USE = 'languages-in-use';

export async function noteLanguagesInUse(tags: string[]): Promise<void> {
  await (await openCache()).put(IN_USE, new Response(JSON.stringify(tags)));
}

/** The player's comes first. The first release left no list, and was in English. */
export async function languagesInUse(withNoList = 'en'): Promise<string[]> {
  const list = await (await openCache()).match(IN_USE);
  return list ? list.json() : [withNoList];
}
