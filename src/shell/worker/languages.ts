import { OFFERED } from '../../i18n/offered.ts';
import { isSameLanguage } from '../../i18n/tags.ts';
import { FILES } from './files.ts';
import { IN_USE, languageOfFile, listedLanguages, openCache, storedFiles } from './cache.ts';

// The words, decks and fonts of the languages in use. Workbox would store those of every language.

const addressOf = (url: string): string => new URL(url, location.href).href;

const LANGUAGE_OF = new Map(
  FILES.filter(({ url }) => languageOfFile(url)).map(({ url }) => [addressOf(url), languageOfFile(url)]),
);

export const isLanguageFile = (address: string): boolean => LANGUAGE_OF.has(address);

const filesOf = (tags: string[]): string[] =>
  [...LANGUAGE_OF].filter(([, tag]) => tags.some((wanted) => wanted === tag)).map(([address]) => address);

export const missingFilesOf = (tags: string[], stored: Set<string>): string[] =>
  filesOf(tags).filter((address) => !stored.has(address));

async function download(address: string): Promise<[string, Response]> {
  const response = await fetch(address);
  // Some hosts answer with a page for a file that they lack.
  if (!response.ok || response.headers.get('Content-Type')?.includes('html'))
    throw new Error(`No ${address}`);
  return [address, new Response(await response.blob())];
}

/** Stores all that they lack, or else nothing: a launch takes a language's first pack to mean that the rest is there. */
export async function storeLanguages(tags: string[]): Promise<void> {
  const downloads = await Promise.all(missingFilesOf(tags, await storedFiles()).map(download));
  const cache = await openCache();
  await Promise.all(downloads.map(([address, response]) => cache.put(address, response)));
}

/** The first release left no list. Its player may go on in English, or be given the device's language. */
export async function languagesInUse(): Promise<string[]> {
  const spoken = ['en', ...navigator.languages];
  return (
    (await listedLanguages()) ??
    OFFERED.map(([tag]) => tag).filter((tag) => spoken.some((own) => isSameLanguage(own, tag)))
  );
}

/** Deletes every file that this version does not need in the languages in use, unless it is spared. */
export async function dropFiles(isSpared: (address: string) => boolean): Promise<void> {
  const cache = await openCache();
  const needed = [addressOf(IN_USE), ...filesOf(await languagesInUse())];
  const unwanted = [...(await storedFiles())].filter(
    (address) => !needed.includes(address) && !isSpared(address),
  );
  await Promise.all(unwanted.map((address) => cache.delete(address, { ignoreVary: true })));
}

export async function storedOrFetched(request: Request): Promise<Response> {
  const stored = await openCache().then((cache) => cache.match(request.url, { ignoreVary: true }));
  return stored ?? fetch(request);
}
