import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { deck, profile, result } from '../backup/samples.ts';
import {
  arrive,
  button,
  expect,
  match,
  resultsStored,
  setHidden,
  storedRows,
  storeRows,
  test,
} from './app.ts';
import { expectAccessible } from './axe.ts';
import { passGate } from './gate.ts';
import { ADA, lastPair, openWith } from './planted.ts';
import { startShortMatch } from './players/index.ts';
import { card } from './players/memory.ts';

const { save, turn, finish } = lastPair();
const earlier = result('earlier', [ADA]);

const notice = (page) => page.getByRole('alert').filter({ hasText: 'Progress is not being kept' });

async function backUp(page) {
  await page.goto('./#/settings');
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Back up').click()]);
  return JSON.parse(readFileSync(await download.path(), 'utf8'));
}

async function openMidGame(page) {
  await openWith(page, 'memory', { saves: [save], results: [earlier] });
  await match(page).waitFor();
}

test('a connection closed mid-game is reopened, and the write repeated', async ({ page }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      if (args[1]) window.connection = this;
      return transaction.apply(this, args);
    };
  });
  await openMidGame(page);
  await page.evaluate(() => window.connection.close());
  await turn(page, 'first');
  await expect.poll(() => storedRows(page, 'saves')).toMatchObject([{ state: { up: [0] } }]);
  await page.evaluate(() => window.connection.close());
  await turn(page, 'second');
  await resultsStored(page, 2);
  await expect(notice(page)).toHaveCount(0);
});

test('with storage full, play goes on, a backup holds everything, and it is stored once there is room', async ({
  page,
}) => {
  await openMidGame(page);
  // A full disk takes the request, and then aborts its transaction.
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.isFull = true;
    IDBObjectStore.prototype.put = function (...args) {
      const request = put.apply(this, args);
      if (window.isFull) request.addEventListener('success', () => this.transaction.abort());
      return request;
    };
  });
  await turn(page, 'first');
  await expect(notice(page)).toBeVisible();
  for (const control of [card(page, 7), button(page, 'New game')])
    await expect(control).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await turn(page, 'second');
  await button(page, 'Play again').waitFor();
  expect((await backUp(page)).results).toHaveLength(2);
  expect(await storedRows(page, 'results')).toHaveLength(1);

  await page.evaluate(() => (window.isFull = false));
  await setHidden(page, false);
  await expect(notice(page)).toHaveCount(0);
  expect(await storedRows(page, 'results')).toHaveLength(2);
});

test('over its quota, a device can still delete a deck and a player, and the game that waits is not lost', async ({
  page,
  context,
  server,
}) => {
  const zoe = profile('zoe', 'Zoe');
  const shared = lastPair([ADA, zoe]);
  const browser = await context.newCDPSession(page);
  const origin = new URL(server.url).origin;
  await browser.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 500_000 });
  await openWith(page, 'decks', { profiles: [ADA, zoe], saves: [shared.save] });
  await storeRows(page, 'decks', [['sums', deck('sums', 'Sums')]]);
  await browser.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  // Chromium goes on using the room that it last knew of, until a write asks for more.
  await expect(
    storeRows(page, 'device', [['filler', randomBytes(500_000).toString('base64')]]),
  ).rejects.toThrow();

  await page.goto('./#/memory');
  await shared.finish(page);
  await expect(notice(page)).toBeVisible();
  await page.goto('./#/decks');
  await button(page, 'Delete Sums').click();
  await passGate(page);
  await button(page, 'Delete deck').click();
  await expect(button(page, 'Delete Sums')).toHaveCount(0);
  await page.goto('./#/grown-ups');
  await passGate(page);
  await button(page, 'Delete Zoe').click();
  await page.getByRole('textbox').fill('Zoe');
  await button(page, 'Delete for good').click();
  await expect(page.getByText('Zoe has been deleted')).toBeVisible();
  await expect(button(page, 'Delete Zoe')).toHaveCount(0);
  const stored = () => Promise.all(['profiles', 'decks', 'results'].map((store) => storedRows(page, store)));
  expect(await stored()).toEqual([[ADA], [], []]);

  await browser.send('Storage.overrideQuotaForOrigin', { origin });
  await setHidden(page, false);
  await expect(notice(page)).toHaveCount(0);
  expect(await stored()).toMatchObject([[ADA], [], [{ seats: [{ name: 'Ada' }, { name: '' }] }]]);
  expect((await storedRows(page, 'device')).filter((row) => row === true)).toHaveLength(2);
});

test('a database that will not open is not taken for a first visit', async ({ page }) => {
  await openMidGame(page);
  await page.addInitScript(() => {
    const { open } = IDBFactory.prototype;
    window.mend = () => (IDBFactory.prototype.open = open);
    IDBFactory.prototype.open = () => {
      throw new DOMException('Connection to Indexed Database server lost', 'UnknownError');
    };
  });
  // Only a tap tries again.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('could not be opened');
  await button(page, 'Try again').click();
  await expect(page.getByText('Still no luck')).toBeVisible();
  await page.evaluate(() => void window.mend());
  await button(page, 'Try again').click();
  await expect(page.locator('[aria-label$="face down"]')).toHaveCount(2);

  await page.clock.resume();
  await page.goto('./#/');
  await page.reload();
  await button(page, 'Try again').waitFor();
  await expectAccessible(page);
  await button(page, 'Play without saving').click();
  await expect(page.getByRole('link', { name: 'Ada' })).toBeVisible();
  await startShortMatch(page, 'stake');
  await expect(notice(page)).toBeVisible();
  await page.evaluate(() => void window.mend());
  await setHidden(page, false);
  await expect(notice(page)).toHaveCount(0);
  expect(await storedRows(page, 'profiles')).toMatchObject([{ createdAt: ADA.createdAt }]);
  expect(await storedRows(page, 'saves')).toHaveLength(2);
});

test('storage that dies mid-game takes neither the match nor its player', async ({ page }) => {
  await openMidGame(page);
  await page.evaluate(() => {
    IDBDatabase.prototype.transaction = () => {
      throw new DOMException('Connection to Indexed Database server lost', 'UnknownError');
    };
  });
  await finish(page);
  await startShortMatch(page, 'stake');
  await expect(notice(page)).toBeVisible();
  expect(await backUp(page)).toMatchObject({ profiles: [{ name: 'Ada' }], results: [{ game: 'memory' }] });
});

test('with no storage at all, play goes on and backup works', async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ['indexedDB', 'localStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Denied', 'SecurityError');
        },
      });
    }
  });
  await arrive(page);
  await startShortMatch(page, 'memory');
  await card(page, 0).click();
  await button(page, 'New game').click();
  await button(page, 'Yes, start again').click();
  await button(page, 'Start').click();
  await match(page).waitFor();
  await expect(notice(page)).toBeVisible();
  expect(await backUp(page)).toMatchObject({
    profiles: [{ name: 'Ada' }],
    results: [{ game: 'memory' }],
    saves: [{ game: 'memory' }],
  });
});

test('a damaged save is set aside with the records intact, and one from a newer version is left', async ({
  page,
}) => {
  const damaged = { ...save, state: { ...save.state, seats: 'nobody' } };
  const newer = { ...save, game: 'pig', version: 99, state: { from: 'the future' } };
  await openWith(page, 'pig', { saves: [damaged, newer], results: [earlier] });
  await expect(page.getByRole('alert')).toContainText('newer');
  await expect(button(page, 'Start')).toHaveCount(0);
  await storeRows(page, 'saves', [['ada/stake', 'garbage']]);

  for (const game of ['memory', 'stake']) {
    await page.goto(`./#/${game}`);
    await expect(page.getByRole('alert')).toContainText('set aside');
    if (game === 'memory') await expectAccessible(page);
    await button(page, 'Start a fresh game').click();
    await button(page, 'Start').click();
    await match(page).waitFor();
  }
  expect(await storedRows(page, 'setAside')).toEqual([damaged, 'garbage']);
  expect(await storedRows(page, 'saves')).toContainEqual(newer);
  expect(await storedRows(page, 'results')).toEqual([earlier]);
});

test('a choice in Settings outlasts a browser that is killed before localStorage is written', async ({
  page,
}) => {
  await openWith(page, 'settings');
  await page.evaluate(() => void (Storage.prototype.setItem = () => {}));
  await page.getByRole('radio', { name: 'Dark' }).check();
  await expect.poll(() => storedRows(page, 'device')).toMatchObject([{ theme: 'dark' }]);
  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
});
