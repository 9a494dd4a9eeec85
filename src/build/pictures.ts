import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import { optimize } from 'svgo';
import type { Plugin } from 'vite';
import { memoize } from '../lib/memoize.ts';
import { hashOf } from './hash.ts';

const SUFFIX = '.pictures.json';

const emoji: { icons: Record<string, { body: string }> } = createRequire(import.meta.url)(
  '@iconify-json/fluent-emoji-flat/icons.json',
);

function namesIn(file: string): Record<string, string> {
  return JSON.parse(readFileSync(file, 'utf8'));
}

const PATHS_THAT_COMPRESS_WELL = {
  convertPathData: { utilizeAbsolute: false, noSpaceAfterFlags: true },
  mergePaths: { noSpaceAfterFlags: true },
};

/** A tenth of a unit in 32 cannot be seen, and the digits past it are a third of the bytes. */
function simplified(body: string, name: string): string {
  const { data } = optimize(`<svg viewBox="0 0 32 32">${body}</svg>`, {
    multipass: true,
    floatPrecision: 1,
    plugins: [
      { name: 'preset-default', params: { overrides: PATHS_THAT_COMPRESS_WELL } },
      { name: 'prefixIds', params: { prefix: name } },
    ],
  });
  return data.replace(/^<svg[^>]*>|<\/svg>$/g, '');
}

function symbolOf(icon: string): string {
  const body = emoji.icons[icon]?.body;
  if (!body) throw new Error(`Fluent Emoji has no picture called "${icon}"`);
  return `<symbol id="${icon}" viewBox="0 0 32 32">${simplified(body, icon)}</symbol>`;
}

/** The large sheets have many pictures in common. Each leaves out those of the sheets before it, and points there. */
const LARGE_SHEETS = ['avatars', 'more-avatars', 'toys', 'built-in'];

interface Sheet {
  address: string;
  icons: string[];
  source: string;
}

const lendersTo = (name: string): Sheet[] =>
  LARGE_SHEETS.slice(0, Math.max(0, LARGE_SHEETS.indexOf(name))).map((each) => sheetFor(each));

/**
 * Files of one name share a sheet. So home asks once for all the games' tiles, and the pictures that both cards and
 * decks show are stored once.
 */
const sheetFor = memoize((name: string): Sheet => {
  const named = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((path) => basename(path) === name + SUFFIX)
    .sort()
    .flatMap((path) => Object.values(namesIn(join('src', path))));
  const lent = lendersTo(name).flatMap(({ icons }) => icons);
  const icons = [...new Set(named)].filter((icon) => !lent.includes(icon));
  const source = `<svg xmlns="http://www.w3.org/2000/svg">${icons.map(symbolOf).join('')}</svg>`;
  return { address: `assets/${name}-${hashOf(source)}.svg`, icons, source };
});

/** A long list of Fluent's own names is written once, which nearly halves its gzipped size. */
function moduleFor(names: Record<string, string>, sheets: Sheet[]): string {
  const entries = Object.entries(names);
  const sheetOf = (icon: string): number => sheets.findIndex(({ icons }) => icons.includes(icon));
  if (entries.length > 20 && entries.every(([name, icon]) => name === icon)) {
    const list = JSON.stringify(Object.keys(names));
    const address = `${JSON.stringify(sheets.map((sheet) => sheet.address))}["${Object.keys(names).map(sheetOf).join('')}"[index]]`;
    return `export default Object.fromEntries(${list}.map((name, index) => [name, ${address} + "#" + name]))`;
  }
  const addresses = entries.map(([name, icon]) => [name, `${sheets[sheetOf(icon)]?.address}#${icon}`]);
  return `export default ${JSON.stringify(Object.fromEntries(addresses))}`;
}

/**
 * A `*.pictures.json` file maps a feature's names to Fluent Emoji's. Importing it gives, for each name, the
 * address of that picture in one SVG sheet, which is written beside the code and holds only what is used.
 */
export function pictures(): Plugin {
  const sheets = new Map<string, string>();
  return {
    name: 'pictures',
    enforce: 'pre',
    transform(_, file) {
      if (!file.endsWith(SUFFIX)) return;
      const name = basename(file, SUFFIX);
      const used = [...lendersTo(name), sheetFor(name)];
      for (const { address, source } of used) sheets.set(address, source);
      return { code: moduleFor(namesIn(file), used), moduleType: 'js', map: null };
    },
    generateBundle() {
      for (const [fileName, source] of sheets) this.emitFile({ type: 'asset', fileName, source });
    },
    configureServer(server) {
      server.middlewares.use((request, response, next) => {
        const sheet = sheets.get(request.url?.slice(1) ?? '');
        if (sheet) response.setHeader('Content-Type', 'image/svg+xml').end(sheet);
        else next();
      });
    },
  };
}
