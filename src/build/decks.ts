import { readdirSync, readFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import type { Plugin } from 'vite';
import type { Deck } from '../../machines/shared/deck.ts';
import { withImagesShrunk } from '../cli/shrink.ts';
import type { BuiltInDeck } from '../decks/built-in-deck.ts';
import { factsOf } from '../decks/facts.ts';
import { isRecord } from '../lib/records.ts';
import { checkNativeDeck, toNativeJson } from '../quiz-files/native.ts';
import { readDeck } from '../quiz-files/read.ts';

const MODULE = 'virtual:decks';
const FOLDER = 'decks';

interface Found {
  listings: BuiltInDeck[];
  /** Native JSON by address, for files of other kinds: the app plays a deck without loading a reader. */
  conversions: Map<string, string>;
}

/** Lists every file in `public/decks/` in the module `virtual:decks`, and fails the build on a bad one. */
export function decks(): Plugin {
  let folder = '';
  let found: Found = { listings: [], conversions: new Map() };
  return {
    name: 'decks',
    configResolved({ publicDir }) {
      folder = join(publicDir, FOLDER);
    },
    async buildStart() {
      found = await findDecks(folder);
    },
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
    load: (id) => (id === `\0${MODULE}` ? `export default ${JSON.stringify(found.listings)};` : undefined),
    generateBundle() {
      for (const [fileName, source] of found.conversions) this.emitFile({ type: 'asset', fileName, source });
    },
    configureServer(server) {
      server.middlewares.use((request, response, next) => {
        const [, json] = [...found.conversions].find(([path]) => request.url === encodeURI(`/${path}`)) ?? [];
        if (json) response.setHeader('Content-Type', 'application/json').end(json);
        else next();
      });
    },
  };
}

async function findDecks(folder: string): Promise<Found> {
  const found: Found = { listings: [], conversions: new Map() };
  const names = readdirSync(folder).filter((name) => !name.startsWith('.'));
  for (const name of names.sort()) {
    try {
      if (/[#?%]/.test(name)) throw new Error('A name with #, ? or % in it cannot be fetched. Rename it.');
      const id = parse(name).name;
      if (found.listings.some((other) => other.id === id)) {
        throw new Error(`Another file is also called "${id}". Rename one of them.`);
      }
      const bytes = readFileSync(join(folder, name));
      const native = readNative(name, bytes);
      // The readers look for the pictures' images, and shrink any that the file holds.
      const deck = native?.version === 1 ? native : await convert(name, bytes);
      const file = native && !deck.images ? name : `${name}.json`;
      if (file !== name) found.conversions.set(`${FOLDER}/${file}`, toNativeJson(deck));
      found.listings.push({ id, ...factsOf(deck), file });
    } catch (error) {
      throw new Error(`public/${FOLDER}/${name}: ${(error as Error).message}`, { cause: error });
    }
  }
  return found;
}

/** A JSON file with a "version" is served as it stands, so nothing in it is forgiven. */
function readNative(name: string, bytes: Uint8Array): Deck | undefined {
  if (!/\.json$/i.test(name)) return undefined;
  const data: unknown = JSON.parse(new TextDecoder().decode(bytes));
  if (!isRecord(data) || !('version' in data)) return undefined;
  const check = checkNativeDeck(data);
  if (!check.ok) throw new Error(check.problem);
  return check.deck;
}

/** Nobody sees a preview here, so a skipped question or a second reading is an error. */
async function convert(fileName: string, bytes: Uint8Array): Promise<Deck> {
  const reading = await withImagesShrunk(readDeck(bytes, { fileName }));
  if (reading.kind === 'ambiguous' || reading.kind === 'columns')
    throw new Error(`${reading.message} Convert it with "npm run deck".`);
  const [skipped] = reading.skipped;
  if (skipped) throw new Error(`${skipped.where} (“${skipped.text}”): ${skipped.reason}`);
  if (reading.kind === 'refused') throw new Error(reading.message);
  return reading.deck;
}
