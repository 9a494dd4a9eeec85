import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { arrive, button, expect, test } from './app.ts';

test.use({ serviceWorkers: 'block' });

test('a launch into another screen does not show home, however slowly the page arrives', async ({ page }) => {
  const html = readFileSync('dist/index.html', 'utf8');
  // The page stops after home's markup, short of the script that clears it away.
  const stalling = createServer(({ headers }, response) => {
    if (headers['sec-fetch-dest'] !== 'document') return response.writeHead(404).end();
    response
      .writeHead(200, { 'Content-Type': 'text/html' })
      .write(html.slice(0, html.lastIndexOf('<script>')));
  }).listen(0, '127.0.0.1');
  await once(stalling, 'listening');
  const open = (path) =>
    page.goto(`http://127.0.0.1:${stalling.address().port}/${path}`, { waitUntil: 'commit' });
  await page.addInitScript(() => localStorage.setItem('pocket-playroom:settings', '{"playerId":"ada"}'));
  const home = page.locator('#app main');

  try {
    await open('?at-home');
    await expect(home).toBeVisible();
    await open('#/settings');
    await expect(home).toBeAttached();
    await expect(home).toBeHidden();
  } finally {
    stalling.close().closeAllConnections();
  }
});

test('a launch into a game asks for each of its files once, without waiting for the app', async ({
  page,
}) => {
  await arrive(page);
  const warnings = [];
  page.on('console', (message) => message.type() === 'warning' && warnings.push(message.text()));
  let requested;
  let appMayArrive;
  // Routing turns the cache off, so a preload that goes unused shows as a second request.
  await page.route(/\.(js|css)$/, async (route) => {
    const file = route.request().url().split('/').at(-1);
    requested.push(file);
    if (file.startsWith('index-')) await appMayArrive;
    await route.continue();
  });

  for (const game of readdirSync('src/games')) {
    await page.goto('about:blank');
    let release;
    appMayArrive = new Promise((resolve) => (release = resolve));
    requested = [];
    await page.goto(`./#/${game}`, { waitUntil: 'commit' });
    await expect.poll(() => requested).toContainEqual(expect.stringMatching(`^${game}-.*\\.js$`));
    await expect(page.locator('#app')).toBeEmpty();
    release();
    await expect(button(page, 'How to play')).toBeVisible();
    expect(requested, game).toEqual([...new Set(requested)]);
  }
  expect(warnings.filter((warning) => /preload/i.test(warning))).toEqual([]);
});
