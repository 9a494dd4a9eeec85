import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { chromiumLaunchOptions } from '../../src/build/chromium.ts';
import { IN_USE } from '../../src/shell/worker/cache.ts';
import { arrive, button, expect, match, offlineCopy, resultsStored, serve, setHidden, test } from './app.ts';
import { expectAccessible } from './axe.ts';
import { evict, forgetHttpCache, readyLine, storedFiles } from './cache.ts';
import { PLAYERS, playToTheEnd, startShortMatch } from './players/index.ts';
import { offlineFiles } from './sizes.ts';

test.use({ serviceWorkers: 'allow' });

test('the browser finds the app installable, with a shortcut for each game', async ({ server }, info) => {
  // Installability is reported only for a persistent profile.
  const context = await chromium.launchPersistentContext(info.outputPath('profile'), chromiumLaunchOptions());
  const page = await context.newPage();
  await page.goto(server.url);
  await offlineCopy(page);
  const devtools = await context.newCDPSession(page);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  const { errors, data } = await devtools.send('Page.getAppManifest');
  const appleIcon = await page.locator('link[rel="apple-touch-icon"]').getAttribute('href');
  const tiles = await page.locator('.tile').evaluateAll((links) => links.map(({ hash }) => hash));
  await context.close();

  expect([installabilityErrors, errors]).toEqual([[], []]);
  const { shortcuts, icons, screenshots } = JSON.parse(data);
  expect(shortcuts.map(({ url }) => url)).toEqual(tiles.map((route) => `./${route}`));
  expect(icons.map(({ purpose }) => purpose)).toContain('maskable');
  expect(new Set(screenshots.map((shot) => shot.form_factor))).toEqual(new Set(['narrow', 'wide']));
  for (const { src, sizes } of [...icons, ...screenshots, { src: appleIcon, sizes: '180x180' }]) {
    const png = readFileSync(`dist/${src}`);
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, src).toBe(sizes);
  }
});

test('every file that English needs is stored for offline play, and no other', async ({ page }) => {
  await page.goto('./');
  await offlineCopy(page);
  const needed = offlineFiles('en').filter((file) => file !== 'sw.js');
  expect(await storedFiles(page)).toEqual([...needed, IN_USE].sort());
});

test('one visit to any route puts back a copy that was cleared', async ({ page, server }) => {
  await arrive(page);
  await expect(readyLine(page)).toBeVisible();
  const whole = await storedFiles(page);
  await evict(page);
  await page.goto('./?launch#/pig');
  await expect.poll(() => storedFiles(page)).toEqual(whole);
  server.stop();
  await forgetHttpCache(page);
  await page.goto('./');
  await expect(readyLine(page)).toBeVisible();
  await startShortMatch(page, 'trivia');
});

test('with files gone and no signal, what is left opens, and the rest says why it cannot', async ({
  page,
  server,
  faults,
}) => {
  await arrive(page);
  await expect(readyLine(page)).toBeVisible();
  server.stop();
  await evict(page, /assets\/settings-.*js/);
  await setHidden(page, false);
  await expect(readyLine(page)).toBeHidden();

  await page.reload();
  await startShortMatch(page, 'pig');
  await page.goto('./#/about');
  await expect(page.getByText('this screen may need a signal')).toBeVisible();
  expect(faults.splice(0)).toEqual([expect.stringContaining('settings-')]);

  for (const gone of [/assets\/index-/, undefined]) {
    await evict(page, gone);
    await page.goto('./');
    await expect(page.getByRole('heading', { name: 'Pocket Playroom needs a signal' })).toBeVisible();
  }
});

test('the licences open offline, on a screen with a way back', async ({ page, server }) => {
  await arrive(page, 'about');
  await offlineCopy(page);
  server.stop();
  await forgetHttpCache(page);
  await page.getByRole('link', { name: 'All licences' }).click();
  await page.reload();
  const words = (text) => text.match(/\w+/g).join(' ');
  await expect(page.getByRole('heading', { name: 'Under the MIT licence' })).toBeVisible();
  expect(words(await page.getByRole('main').innerText())).toContain(
    words(readFileSync('dist/licences.txt', 'utf8')),
  );
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Back to About' }).last().click();
  await expect(page.getByRole('heading', { name: 'About', level: 1 })).toBeInViewport();
});

test('with the server stopped and no audio, every game plays to its end and its record opens', async ({
  page,
  server,
}) => {
  await page.addInitScript(() => {
    delete window.AudioContext;
    delete window.speechSynthesis;
  });
  await arrive(page);
  await expect(page.getByRole('contentinfo')).toContainText('Ready to play offline');
  server.stop();
  await forgetHttpCache(page);
  const failed = [];
  page.on('requestfailed', (request) => {
    const { errorText } = request.failure();
    // Leaving a page cancels what it is still loading. A missing file fails with another error.
    const isExpected = errorText === 'net::ERR_ABORTED' || request.url().endsWith('/sw.js');
    if (!isExpected) failed.push(`${request.url()}: ${errorText}`);
  });
  const code = [];
  const endingCode = readdirSync('dist/assets').filter((file) =>
    /^(ending|challenge|trivia-later|ScoreFiles)-.*\.js$/.test(file),
  );
  page.on('request', (request) => request.url().endsWith('.js') && code.push(request.url()));

  // The first game is played in the first visit's own page, and the rest after a launch.
  for (const [index, game] of Object.keys(PLAYERS).entries()) {
    // An ending fetches its toys, its challenge and Trivia's misses and score files, and does without them if it must, so they are in no game's budget.
    await page.evaluate((files) => Promise.all(files.map((file) => import(`./assets/${file}`))), endingCode);
    await startShortMatch(page, game);
    await PLAYERS[game].move(page);
    code.length = 0;
    await playToTheEnd(page, game);
    expect(code, 'code that the byte budget has not counted').toEqual([]);
    // A launch that cuts the last write short finishes the match again, and shows its ending.
    await resultsStored(page, index + 1);
    await page.goto('./#/');
    await expect(match(page)).toHaveCount(0);
    await page.goto(`./?launch=${game}#/${game}`);
    await button(page, 'Leaderboard').click();
    await expect(page.locator('.results li')).toHaveCount(1);
    // Chart.js sizes the canvas when it draws.
    if (game === 'array') await expect(page.locator('canvas')).toHaveAttribute('height', '200');
    await page.goto('./');
  }
  await button(page, 'Switch to dark').click();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  expect(failed).toEqual([]);
});

test('it works offline under a sub-path', async ({ browser }, info) => {
  cpSync('dist', info.outputPath('site/family/games'), { recursive: true });
  const { url, stop } = await serve(info.outputPath('site'));
  const page = await browser.newPage({ baseURL: `${url}family/games/` });
  const strays = [];
  page.on(
    'response',
    (response) => (response.ok() && response.url().includes('/family/games/')) || strays.push(response.url()),
  );
  await arrive(page);
  await offlineCopy(page);
  stop();
  await forgetHttpCache(page);
  await page.reload();
  await startShortMatch(page, 'trivia');
  expect(strays).toEqual([]);
  await page.close();
});

test('an Install button appears when the browser offers one', async ({ page }) => {
  await arrive(page);
  await expect(button(page, 'Install')).toHaveCount(0);
  await page.evaluate(() =>
    dispatchEvent(
      Object.assign(new Event('beforeinstallprompt'), { prompt: async () => (window.prompted = true) }),
    ),
  );
  await button(page, 'Install').click();
  expect(await page.evaluate(() => window.prompted)).toBe(true);
});

test.describe('on an iPhone', () => {
  test.use({ userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Safari/604.1' });

  test('Install shows the steps, and offers a backup first', async ({ page }) => {
    await arrive(page);
    await button(page, 'Install').click();
    await expect(page.getByRole('dialog')).toContainText(/seven days.*Back up.*Add to Home Screen/s);
    await expectAccessible(page);
  });
});
