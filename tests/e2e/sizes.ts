import { readdirSync, readFileSync, statSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { arrive, button } from './app.ts';
import { PLAYERS } from './players/index.ts';

export const BUDGETS = { home: 35_000, game: 90_000, offline: 800_000 };

const ALREADY_COMPRESSED = /\.(png|woff2)$/;

function wireSize(file) {
  const bytes = readFileSync(`dist/${file}`);
  return ALREADY_COMPRESSED.test(file) ? bytes.length : gzipSync(bytes).length;
}

const total = (files) => [...files].reduce((sum, file) => sum + wireSize(file), 0);

/**
 * Gzipped HTML, CSS, JS and messages that a new visitor downloads to reach home, or to make a first move on a game's
 * defaults. offline.spec.ts shows that the rest of a first match asks only for its ending's extras.
 */
export async function codeBytes(page, game) {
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
  return total(files);
}

/** Everything that the service worker stores, and the worker itself. */
export function offlineBytes() {
  const files = readdirSync('dist', { recursive: true });
  return total(files.filter((file) => statSync(`dist/${file}`).isFile() && !file.startsWith('screenshots')));
}
