// What the page, the service worker and the build all know of the offline copy.

/** Undefined for a file that every language uses. */
export const languageOfFile = (url: string): string | undefined => /^assets\/([^/]+)\//.exec(url)?.[1];

/** Workbox's own name for it, so that an update finds the files that the first release stored. */
export const cacheName = (): string => `workbox-precache-v2-${new URL('./', location.href)}`;

export const openCache = (): Promise<Cache> => caches.open(cacheName());

export async function storedFiles(): Promise<Set<string>> {
  return new Set((await (await openCache()).keys()).map(({ url }) => url));
}

/** The list is kept with the files, since an update needs it while no page may be open. */
export const IN_USE = 'languages-in-use';

export async function noteLanguagesInUse(tags: string[]): Promise<void> {
  await (await openCache()).put(IN_USE, new Response(JSON.stringify(tags)));
}

/** The one on screen comes first. */
export async function listedLanguages(): Promise<string[] | undefined> {
  return (await (await openCache()).match(IN_USE))?.json();
}

/** Home's pack, in the first language that has one stored. */
export async function storedHomePack(): Promise<string | undefined> {
  return [...(await storedFiles())].flatMap((url) => url.match(/assets\/[^/]+\/home-\w+\.json/) ?? [])[0];
}
