import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import { optimize } from 'svgo';
import type { Plugin } from 'vite';

const SUFFIX = '.pictures.json';

const emoji: { icons: Record<string, { body: string }> } = createRequire(import.meta.url)(
  '@iconify-json/fluent-emoji-flat/icons.json',
);

function namesIn(file: string): Record<string, string> {
  return JSON.parse(readFileSync(file, 'utf8'));
}

/** A tenth of a unit in 32 cannot be seen, and the digits past it are a third of the bytes. */
function simplified(body: string, name: string): string {
  const { data } = optimize(`<svg viewBox="0 0 32 32">${body}</svg>`, {
    floatPrecision: 1,
    plugins: ['preset-default', { name: 'prefixIds', params: { prefix: name } }],
  });
  return data.replace(/^<svg[^>]*>|<\/svg>$/g, '');
}

function symbolsOf(file: string): string[] {
  return Object.values(namesIn(file)).map((icon) => {
    const body = emoji.icons[icon]?.body;
    if (!body) throw new Error(`${file}: Fluent Emoji has no picture called "${icon}"`);
    return `<symbol id="${icon}" viewBox="0 0 32 32">${simplified(body, icon)}</symbol>`;
  });
}

/**
 * Files of one name share a sheet. So home asks once for all the games' tiles, and the pictures that both cards and
 * decks show are stored once.
 */
function sheetFor(fileName: string): string {
  const files = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter(
    (path) => basename(path) === fileName,
  );
  const symbols = new Set(files.sort().flatMap((path) => symbolsOf(join('src', path))));
  return `<svg xmlns="http://www.w3.org/2000/svg">${[...symbols].join('')}</svg>`;
}

/** A long list of Fluent's own names is written once, which nearly halves its gzipped size. */
function moduleFor(names: Record<string, string>, sheet: string): string {
  const entries = Object.entries(names);
  if (entries.length > 20 && entries.every(([name, icon]) => name === icon)) {
    const list = JSON.stringify(Object.keys(names));
    return `export default Object.fromEntries(${list}.map((name) => [name, "${sheet}#" + name]))`;
  }
  const addresses = entries.map(([name, icon]) => [name, `${sheet}#${icon}`]);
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
      const sheet = sheetFor(basename(file));
      const hash = createHash('sha256').update(sheet).digest('hex').slice(0, 8);
      const address = `assets/${basename(file, SUFFIX)}-${hash}.svg`;
      sheets.set(address, sheet);
      return { code: moduleFor(namesIn(file), address), moduleType: 'js', map: null };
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
