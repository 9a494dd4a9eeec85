import { resolve } from 'node:path';
import { normalizePath, type Plugin, type Rolldown } from 'vite';
import { hashOf } from './hash.ts';
import { LANGUAGES } from './languages.ts';

// Nothing that differs by language is in a script. Each script has a pack beside it in every language,
// `assets/<language>/<pack>.json`, and a phone fetches only those of the languages that it uses.

const RUNTIME_PATH = 'src/i18n/packs.ts';
const RUNTIME = normalizePath(resolve(RUNTIME_PATH));
const PLACE = /"pack of (\d+)"/g;
const DYNAMIC_IMPORT = /\bimport\((["'`])\.[^)]*\1\)/g;

type ByLanguage<T> = Map<string, T>;

/** Each packed module's values. Its code holds its number here, until its script is known. */
const packed: ByLanguage<unknown>[] = [];
const files = new Map<string, string | Uint8Array>();

/** Adds a file that only this language needs, and gives its address. Its name must change with what it holds. */
export function addLanguageFile(tag: string, name: string, source: string | Uint8Array): string {
  const address = `assets/${tag}/${name}`;
  files.set(address, source);
  return address;
}

/**
 * The code of a module that exports `packed`: a function that gives its value in the language on screen. To export
 * more, name `packed` in `exported`.
 */
export function packedModule(values: ByLanguage<unknown>, exported = 'packed'): string {
  const number = packed.push(values) - 1;
  return `import { fromPack } from ${JSON.stringify(RUNTIME)}; const packed = fromPack("pack of ${number}"); export default ${exported};`;
}

/** Makes one pack of the modules in this code, and tells each of them its name and their place in it. */
function withPack(code: string, label: string): string {
  const numbers = [...code.matchAll(PLACE)].map(([, number]) => Number(number));
  if (numbers.length === 0) return code;
  const sources = LANGUAGES.map(({ tag }) =>
    JSON.stringify(numbers.map((number) => packed[number]?.get(tag))),
  );
  const name = `${label}-${hashOf(sources.join())}.json`;
  LANGUAGES.forEach(({ tag }, index) => addLanguageFile(tag, name, sources[index] ?? ''));
  return code.replace(PLACE, (_, number) => `"${name}", ${numbers.indexOf(Number(number))}`);
}

/** The pack that a built script needs, if it needs one. */
export const packsOf = ({ code }: Rolldown.OutputChunk): string[] =>
  code.match(/[\w-]+-[\da-f]{8}\.json/)?.slice(0, 1) ?? [];

export function packs(): Plugin {
  let isServing = false;
  return {
    name: 'packs',
    enforce: 'post',
    transform: {
      filter: { id: { exclude: /node_modules|\.css$/ } },
      handler(code) {
        // The development server makes no chunks, so there each module has a pack of its own.
        const packedCode = isServing ? withPack(code, 'module') : code;
        // Code that loads on demand is handed over only once its words have arrived too.
        const waiting = packedCode.replace(DYNAMIC_IMPORT, '$&.then(withPacks)');
        const preamble =
          waiting === packedCode ? '' : `import { withPacks } from ${JSON.stringify(RUNTIME)};`;
        const whole = preamble + waiting;
        // It leaves the imports of a `.json` file as they are, so they must be addresses already.
        return { code: isServing ? whole.replaceAll(RUNTIME, `/${RUNTIME_PATH}`) : whole, map: null };
      },
    },
    renderChunk: (code, { name, isEntry }) => withPack(code, isEntry && name === 'index' ? 'home' : name),
    generateBundle() {
      for (const [fileName, source] of files) this.emitFile({ type: 'asset', fileName, source });
      files.clear();
    },
    configureServer(server) {
      isServing = true;
      server.middlewares.use((request, response, next) => {
        const source = files.get(decodeURI(request.url ?? '').slice(1));
        if (source) response.end(source);
        else next();
      });
    },
  };
}
