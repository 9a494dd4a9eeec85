import { readFileSync } from 'node:fs';
import compile from 'icu-minify/compile';
import type { Plugin } from 'vite';
import { memoize } from '../lib/memoize.ts';
import { inEachLanguage, readTranslation, translationPath } from './languages.ts';
import { packedModule } from './packs.ts';

const CATALOGUE_FILE = /\/messages\/[\w-]+\.en\.json$/;
const NO_COMPILER = '\0no-message-compiler';

type Messages = Record<string, string>;

/** `src/room/messages/toys.en.json` is `room/toys` in a translation. */
export const catalogueName = (file: string): string =>
  file.replace(/^(.*\/)?src\//, '').replace(/messages\/([\w-]+)\.en\.json$/, '$1');

const translationOf = memoize((tag: string) =>
  readTranslation<Record<string, Messages>>(tag, 'messages.json'),
);

/** Another language's `one` may be 21, or there may be none. */
const forAnyLanguage = (english: string): string => english.replace(/(plural,|\}) one \{/g, '$1 =1 {');

/** A catalogue in one language. English stands in for any message that is missing. */
export function messagesIn(tag: string, file: string): Messages {
  const english: Messages = JSON.parse(readFileSync(file, 'utf8'));
  const own = translationOf(tag)?.[catalogueName(file)];
  return Object.fromEntries(
    Object.entries(english).map(([id, message]) => [
      id,
      own?.[id] || (tag === 'en' ? message : forAnyLanguage(message)),
    ]),
  );
}

export function compiledIn(tag: string, file: string): unknown[] {
  return Object.entries(messagesIn(tag, file)).map(([id, message]) => {
    try {
      return compile(message);
    } catch (error) {
      const source = tag === 'en' ? file : `${translationPath(tag, 'messages.json')}, ${catalogueName(file)}`;
      throw new Error(`${source}: "${id}" is not an ICU message (${(error as Error).message})`, {
        cause: error,
      });
    }
  });
}

/** Compiles each catalogue's ICU messages at build time, so that the app carries no parser, and packs them. */
export function messages(): Plugin {
  return {
    name: 'messages',
    enforce: 'pre',
    resolveId: (id) => (id === 'icu-minify/compile' ? NO_COMPILER : undefined),
    load: (id) => (id === NO_COMPILER ? 'export default undefined;' : undefined),
    transform: {
      filter: { id: CATALOGUE_FILE },
      handler: (source, file) => ({
        // The ids stay in the script, which names most of them anyway.
        code: packedModule(
          inEachLanguage(({ tag }) => compiledIn(tag, file)),
          `[${JSON.stringify(Object.keys(JSON.parse(source)))}, packed]`,
        ),
        moduleType: 'js',
        map: null,
      }),
    },
  };
}
