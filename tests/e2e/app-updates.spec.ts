import { execSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createAppServer } from '../../src/cli/server.ts';
import { arrive, test as base, button, expect, match, offlineCopy, setHidden } from './app.ts';
import { evict, forgetHttpCache, readyLine, storedFiles, storedLanguages } from './cache.ts';
import { PLAYERS, playToTheEnd, startShortMatch } from './players/index.ts';
import { wordsIn } from './words.ts';

// Build A is dist/. Build B differs by a contact address, which changes the name of every script.
let buildB;

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  server: async ({}, use, info) => {
    const site = info.outputPath('site');
    cpSync('dist', site, { recursive: true });
    const app = createAppServer(site);
    let scriptsBeforeCut = Infinity;
    const server = createServer((request, response) => {
      if (request.url.endsWith('.js') && scriptsBeforeCut-- <= 0) request.socket.destroy();
      else app.emit('request', request, response);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const stop = () => (server.close(), server.closeAllConnections());
    await use({
      url: `http://127.0.0.1:${server.address().port}/`,
      stop,
      cutAfter: (scripts) => (scriptsBeforeCut = scripts),
      deployB() {
        rmSync(site, { recursive: true });
        cpSync(buildB, site, { recursive: true });
      },
    });
    stop();
  },
});

test.use({ serviceWorkers: 'allow' });
// They run one after another, to share one build. The file's name puts them first,
// so that no worker is left waiting for them.
test.describe.configure({ mode: 'default' });

test.beforeAll(() => {
  buildB = mkdtempSync(join(tmpdir(), 'playroom-b-'));
  execSync(`npx vite build --logLevel error --emptyOutDir --outDir "${buildB}"`, {
    env: { ...process.env, CONTACT_URL: 'mailto:build-b@example.com' },
  });
});
test.afterAll(() => rmSync(buildB, { recursive: true }));

const workerIs = (page, slot) =>
  page.evaluate(async (name) => Boolean((await navigator.serviceWorker.getRegistration())?.[name]), slot);

async function buildShown(page) {
  await page.evaluate(() => (location.hash = '#/about'));
  await page.getByRole('heading', { name: 'Credits' }).waitFor();
  return (await page.locator('[href^="mailto:build-b"]').count()) > 0 ? 'B' : 'A';
}

test('an update waits for the end of the game, and reaches every tab with its match', async ({
  page,
  context,
  server,
}) => {
  await arrive(page);
  await offlineCopy(page);
  const other = await context.newPage();
  await startShortMatch(other, 'trivia');
  await PLAYERS.trivia.move(other);
  const question = await other.locator('.board').textContent();
  await startShortMatch(page, 'memory');

  server.deployB();
  await setHidden(page, false);
  await expect.poll(() => workerIs(page, 'waiting')).toBe(true);
  await PLAYERS.memory.move(page);
  await expect(button(page, 'Update')).toHaveCount(0);
  await expect(button(other, 'Update')).toHaveCount(0);

  // This page is still the first visit's: it has never been reloaded.
  await playToTheEnd(page, 'memory');
  await page.goto('./#/');
  await Promise.all([page.waitForEvent('load'), other.waitForEvent('load'), button(page, 'Update').click()]);
  await expect(other.locator('.board')).toHaveText(question);
  server.stop();
  for (const tab of [page, other]) expect(await buildShown(tab)).toBe('B');
  await startShortMatch(page, 'pig');
});

test('an update brings the languages in use, and no other', async ({ page, server }) => {
  await arrive(page, 'settings');
  await offlineCopy(page);
  await page.getByLabel('Language').selectOption('ru');
  await expect.poll(() => storedLanguages(page)).toEqual(['ru']);
  const before = await storedFiles(page);
  server.deployB();
  await setHidden(page, false);
  await expect.poll(() => workerIs(page, 'waiting')).toBe(true);
  server.stop();
  await forgetHttpCache(page);

  const { named } = wordsIn('ru');
  await Promise.all([page.waitForEvent('load'), named(page, 'button', 'Update').click()]);
  await page.evaluate(() => (location.hash = '#/about'));
  await expect(page.locator('[href^="mailto:build-b"]')).toBeVisible();
  await page.evaluate(() => (location.hash = '#/trivia'));
  await named(page, 'button', 'Start').click();
  await expect(page.locator('.question-panel')).toHaveAttribute('lang', 'ru');
  expect(await storedLanguages(page)).toEqual(['ru']);
  expect(await storedFiles(page)).toHaveLength(before.length);
});

test('an update that is accepted while files are being fetched still takes over', async ({
  page,
  server,
}) => {
  await arrive(page);
  await offlineCopy(page);
  server.deployB();
  await setHidden(page, false);
  // As a screen does that fetches a script, and then its pictures.
  await button(page, 'Update').evaluate((update) =>
    update.addEventListener('click', async () => {
      const end = performance.now() + 1000;
      while (performance.now() < end) await fetch('index.html');
    }),
  );
  await Promise.all([page.waitForEvent('load'), button(page, 'Update').click()]);
  expect(await buildShown(page)).toBe('B');
});

test('a download cut off half-way leaves the old version working offline', async ({ page, server }) => {
  await arrive(page);
  await offlineCopy(page);
  server.deployB();
  server.cutAfter(6);
  const fate = await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.getRegistration()).update();
    await new Promise((resolve) => installing.addEventListener('statechange', resolve));
    return installing.state;
  });
  expect(fate).toBe('redundant');
  server.stop();
  await page.reload();
  expect(await buildShown(page)).toBe('A');
  await startShortMatch(page, 'array');
  await expect(match(page)).toBeVisible();
});

test('a first download that is cut off is taken up again when the signal returns', async ({
  page,
  server,
}) => {
  server.cutAfter(6);
  const started = page.context().waitForEvent('serviceworker');
  await arrive(page);
  await started;
  await expect.poll(() => workerIs(page, 'installing')).toBe(false);
  await expect(page.getByText('Ready to play offline')).toHaveCount(0);
  server.cutAfter(Infinity);
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expect(page.getByRole('contentinfo')).toContainText('Ready to play offline');
});

test('a repair that is cut off claims nothing, and goes on when the signal returns', async ({
  page,
  server,
}) => {
  await arrive(page);
  await expect(readyLine(page)).toBeVisible();
  const whole = await storedFiles(page);
  server.cutAfter(6);
  await evict(page);
  await setHidden(page, false);
  const storedScripts = async () => (await storedFiles(page)).filter((file) => file.endsWith('.js'));
  await expect.poll(async () => (await storedScripts()).length).toBeGreaterThan(2);
  await expect(readyLine(page)).toBeHidden();
  server.cutAfter(Infinity);
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expect(readyLine(page)).toBeVisible();
  expect(await storedFiles(page)).toEqual(whole);
});

test('a repair takes no file from a newer version, which is offered instead', async ({ page, server }) => {
  await arrive(page);
  await expect(readyLine(page)).toBeVisible();
  const pageOfA = await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).find(({ url }) => url.includes('index.html')).url;
  });
  server.deployB();
  await evict(page, /index\.html/);
  await setHidden(page, false);
  await expect(button(page, 'Update')).toBeVisible();
  expect(await page.evaluate(async (key) => Boolean(await caches.match(key)), pageOfA)).toBe(false);
  await expect(readyLine(page)).toBeHidden();
  await Promise.all([page.waitForEvent('load'), button(page, 'Update').click()]);
  await expect(readyLine(page)).toBeVisible();
});

for (const [what, gone] of [
  ['everything', undefined],
  ["the page's script", /assets\/index-/],
]) {
  test(`with ${what} cleared, one visit stores the newer version, and does not reload`, async ({
    page,
    server,
  }) => {
    await arrive(page);
    await expect(readyLine(page)).toBeVisible();
    await evict(page, gone);
    server.deployB();
    let loads = 0;
    page.on('load', () => loads++);
    await page.reload();
    await expect(readyLine(page)).toBeVisible();
    await expect(button(page, 'Update')).toHaveCount(0);
    expect(loads).toBe(1);
    server.stop();
    await forgetHttpCache(page);
    await page.reload();
    expect(await buildShown(page)).toBe('B');
  });
}

test('an app left open for days finds the update, and Later puts it off', async ({ page, server }) => {
  await page.clock.install();
  await arrive(page);
  await offlineCopy(page);
  server.deployB();
  await page.clock.fastForward(3 * 24 * 60 * 60 * 1000);
  await button(page, 'Later').click();
  expect(await buildShown(page)).toBe('A');
  await page.reload();
  await Promise.all([page.waitForEvent('load'), button(page, 'Update').click()]);
  expect(await buildShown(page)).toBe('B');
});

test('a tab with a game waiting in memory is neither offered an update nor reloaded, until that is stored', async ({
  page,
  context,
  server,
}) => {
  await arrive(page);
  await offlineCopy(page);
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.makeRoom = () => void (IDBObjectStore.prototype.put = put);
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await startShortMatch(page, 'trivia');
  await page.goto('./#/');
  await expect(page.getByRole('alert')).toContainText('Progress is not being kept');

  const other = await context.newPage();
  await other.goto('./');
  server.deployB();
  await setHidden(other, false);
  await button(other, 'Update').waitFor();
  await expect(button(page, 'Update')).toHaveCount(0);
  await Promise.all([other.waitForEvent('load'), button(other, 'Update').click()]);
  expect(await buildShown(other)).toBe('B');

  // It would have gone with a reload.
  await page.evaluate(() => window.makeRoom());
  await Promise.all([page.waitForEvent('load'), setHidden(page, false)]);
  await expect(page.getByRole('link', { name: /Trivia.*Continue/ })).toBeVisible();
});
