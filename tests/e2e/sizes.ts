import { readdirSync, readFileSync, statSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { languageOfFile } from '../../src/shell/worker/cache.ts';
import { arrive, button } from './app.ts';
import { PLAYERS } from './players/index.ts';

export const BUDGETS = { home: 35_000, game: 90_000, offline: 800_000 };

/** The budgets that are missed, and what each may not grow past. docs/performance.md says why. */
const MISSED = [
  { part: 'trivia', most: 92_500 },
  { part: 'offline', tags: ['hi'], most: 845_000 },
];

/** `part` is `home`, `offline` or a game. */
export const limitOf = (part, tag) =>
  MISSED.find((miss) => miss.part === part && (miss.tags?.includes(tag) ?? true))?.most ??
  BUDGETS[part] ??
  BUDGETS.game;

const ALREADY_COMPRESSED = /\.(png|woff2)$/;

/** Most files count in every language. */
const wireSizes = new Map();

function wireSize(file) {
  if (!wireSizes.has(file)) {
    const bytes = readFileSync(`dist/${file}`);
    wireSizes.set(file, ALREADY_COMPRESSED.test(file) ? bytes.length : gzipSync(bytes).length);
  }
  return wireSizes.get(file);
}

const total = (files) => [...files].reduce((sum, file) => sum + wireSize(file), 0);

/**
 * The HTML, CSS, JS and messages that a new visitor downloads to reach home, or to make a first move on a game's
 * defaults. offline.spec.ts shows that the rest of a first match asks only for its ending's extras.
 */
export async function codeFiles(page, game) {
  const files = new Set(['index.html']);
  page.on(
    'request',
    (request) =>
      /\.(js|css)$|assets\/[^/]+\/[^/]+\.json$/.test(request.url()) &&
      files.add(new URL(request.url()).pathname.slice(1)),
  );
  await arrive(page);
  if (game) {
    await page.goto(`./#/${game}`);
    await button(page, 'Start').click();
    await PLAYERS[game].move(page);
  }
  return [...files];
}

/** The same in any language, since each has packs of the same names. */
export const codeBytes = (files, tag) =>
  total(files.map((file) => file.replace('assets/en/', `assets/${tag}/`)));

/** What a phone needs in one language. It plays the decks among that language's files, not those in decks/. */
export function offlineFiles(tag) {
  return readdirSync('dist', { recursive: true })
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => statSync(`dist/${file}`).isFile() && !/^(screenshots|too-old|decks)\//.test(file))
    .filter((file) => (languageOfFile(file) ?? tag) === tag);
}

/** Everything that the service worker stores, and the worker itself. */
export const offlineBytes = (tag) => total(offlineFiles(tag));
