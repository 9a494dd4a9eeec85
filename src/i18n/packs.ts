import { language } from './language.ts';

// The build keeps each script's words in a pack of its own for every language: see build/packs.ts.

/** The packs of the scripts that have loaded. */
const needed = new Set<string>();
const arrived = new Map<string, unknown[]>();
const underWay = new Map<string, Promise<void>>();

/** Called as a script loads. What it returns gives one entry of the pack, in the language on screen. */
export function fromPack(pack: string, place: number): () => unknown {
  needed.add(pack);
  return () => arrived.get(`${language.get()}/${pack}`)?.[place];
}

async function download(file: string): Promise<void> {
  // A built worker's own address is in assets/.
  const root = import.meta.env.DEV ? '/' : globalThis.document ? './' : '../';
  try {
    arrived.set(file, await (await fetch(`${root}assets/${file}`)).json());
  } finally {
    underWay.delete(file);
  }
}

/** More scripts may load meanwhile, and the language may change, so it looks again until nothing is missing. */
async function fetchPacks(tag: () => string): Promise<void> {
  const missing = [...needed].map((pack) => `${tag()}/${pack}`).filter((file) => !arrived.has(file));
  if (missing.length === 0) return;
  for (const file of missing) if (!underWay.has(file)) underWay.set(file, download(file));
  await Promise.all(missing.map((file) => underWay.get(file)));
  return fetchPacks(tag);
}

/** The build puts this after every `import()`. */
export const withPacks = <Module>(module: Module): Promise<Module> =>
  fetchPacks(language.get).then(() => module);

/** Fetches the words that another language needs for the scripts that have loaded. False if it cannot. */
export const fetchLanguage = (tag: string): Promise<boolean> =>
  fetchPacks(() => tag).then(
    () => true,
    () => false,
  );
