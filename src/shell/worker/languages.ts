import { FILES } from './files.ts';
import { IN_USE, languageOfFile, languagesInUse, openCache } from './cache.ts';

// The words, decks and fonts of the languages in use. Workbox would store those of every language.

const addressOf = (url: string): string => new URL(url, location.href).href;

const LANGUAGE_OF = new Map(
  FILES.filter(({ url }) => languageOfFile(url)).map(({ url }) => [addressOf(url), languageOfFile(url)]),
);

export const isLanguageFile = (address: string): boolean => LANGUAGE_OF.has(address);

export const filesOf = (tags: string[]): string[] =>
  [...LANGUAGE_OF].filter(([, tag]) => tags.some((wanted) => wanted === tag)).map(([address]) => address);

async function storedFiles(): Promise<string[]> {
  return (await (await openCache()).keys()).map(({ url }) => url);
}

export async function missingFilesOf(tags: string[]): Promise<string[]> {
  const stored = await storedFiles();
  return filesOf(tags).filter((address) => !stored.includes(address));
}

/** It rejects unless every one of their files is then stored. */
export async function storeLanguages(tags: string[]): Promise<void> {
  const cache = await openCache();
  await Promise.all(
    (await missingFilesOf(tags)).map(async (address) => {
      const response = await fetch(address);
      // Some hosts answer with a page for a file that they lack.
      if (!response.ok || response.headers.get('Content-Type')?.includes('html'))
        throw new Error(`No ${address}`);
      await cache.put(address, response);
    }),
  );
}

/** Deletes every file that this version does not need in the languages in use, unless it is spared. */
export async function dropFiles(isSpared: (address: string) => boolean): Promise<void> {
  const cache = await openCache();
  const needed = [addressOf(IN_USE), ...filesOf(await languagesInUse())];
  const unwanted = (await storedFiles()).filter((address) => !needed.includes(address) && !isSpared(address));
  await Promise.all(unwanted.map((address) => cache.delete(address, { ignoreVary: true })));
}

export async function storedOrFetched(request: Request): Promise<Response> {
  const stored = await openCache().then((cache) => cache.match(request.url, { ignoreVary: true }));
  return stored ?? fetch(request);
}
