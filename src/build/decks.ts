import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import type { Plugin } from 'vite';
import type { Deck } from '../../machines/shared/deck.ts';
import { withImagesShrunk } from '../cli/shrink.ts';
import { factsOf, type BuiltInDeck } from '../decks/facts.ts';
import { isRecord } from '../lib/records.ts';
import { sizeProblem } from '../quiz-files/file-size.ts';
import { checkNativeDeck, toNativeJson } from '../quiz-files/native.ts';
import { readDeck } from '../quiz-files/read.ts';
import { translatedDeck, type DeckTranslation } from './deck-translation.ts';
import { hashOf } from './hash.ts';
import { inEachLanguage, LANGUAGES, readTranslation, translationPath } from './languages.ts';
import { addLanguageFile, packedModule } from './packs.ts';

const MODULE = 'virtual:decks';
const FOLDER = 'decks';

interface Found {
  /** By language. */
  listings: Map<string, BuiltInDeck[]>;
  /** Native JSON by address, for files of other kinds: the app plays a deck without loading a reader. */
  conversions: Map<string, string>;
}

/** Lists every file in `public/decks/` in the module `virtual:decks`, and fails the build on a bad one. */
export function decks(): Plugin {
  let folder = '';
  let found: Found = { listings: inEachLanguage(() => []), conversions: new Map() };
  return {
    name: 'decks',
    configResolved({ publicDir }) {
      folder = join(publicDir, FOLDER);
    },
    async buildStart() {
      found = await findDecks(folder);
    },
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
    load: (id) => (id === `\0${MODULE}` ? packedModule(found.listings) : undefined),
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
  const found: Found = { listings: inEachLanguage(() => []), conversions: new Map() };
  const names = readdirSync(folder).filter((name) => !name.startsWith('.'));
  for (const name of names.sort()) {
    try {
      if (/[#?%]/.test(name)) throw new Error('A name with #, ? or % in it cannot be fetched. Rename it.');
      const id = parse(name).name;
      if (found.listings.get('en')?.some((other) => other.id === id)) {
        throw new Error(`Another file is also called "${id}". Rename one of them.`);
      }
      const bytes = readFileSync(join(folder, name));
      const tooLarge = sizeProblem(bytes.length);
      if (tooLarge) throw new Error(tooLarge);
      const native = readNative(name, bytes);
      // The readers look for the pictures' images, and shrink any that the file holds.
      const deck = native?.version === 1 ? native : await convert(name, bytes);
      const file = native && !deck.images ? name : `${name}.json`;
      if (file !== name) found.conversions.set(`${FOLDER}/${file}`, toNativeJson(deck));
      for (const [tag, listing] of listingsOf(id, deck, `${FOLDER}/${file}`))
        found.listings.get(tag)?.push(listing);
    } catch (error) {
      throw new Error(`public/${FOLDER}/${name}: ${(error as Error).message}`, { cause: error });
    }
  }
  return found;
}

const translationFile = (id: string): string => `${FOLDER}/${id}.json`;

export function deckIn(tag: string, id: string, deck: Deck): Deck {
  const translation = readTranslation<DeckTranslation>(tag, translationFile(id));
  try {
    return translation ? translatedDeck(deck, tag, translation) : deck;
  } catch (error) {
    throw new Error(`${translationPath(tag, translationFile(id))}: ${(error as Error).message}`, {
      cause: error,
    });
  }
}

/** A deck that has been translated is among each language's own files. Any other is one file for all. */
function listingsOf(id: string, deck: Deck, url: string): Map<string, BuiltInDeck> {
  if (!isTranslated(id)) return inEachLanguage(() => ({ id, ...factsOf(deck), url }));
  const decks = inEachLanguage(({ tag }) => deckIn(tag, id, deck));
  const name = `${FOLDER}/${id}-${hashOf(JSON.stringify([...decks]))}.json`;
  return new Map(
    [...decks].map(([tag, own]) => [
      tag,
      { id, ...factsOf(own), url: addLanguageFile(tag, name, JSON.stringify(own)) },
    ]),
  );
}

export const isTranslated = (id: string): boolean =>
  LANGUAGES.some(({ tag }) => existsSync(translationPath(tag, translationFile(id))));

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
