import { readFileSync } from 'node:fs';
import { result } from '../backup/samples.ts';
import { arrive, button, expect, match, storedRows, storeRows, test } from './app.ts';
import { expectAccessible } from './axe.ts';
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
  await expect.poll(() => storedRows(page, 'results')).toHaveLength(2);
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
  await startShortMatch(page, 'stake');
  await expect(notice(page)).toHaveCount(0);
  expect(await storedRows(page, 'results')).toHaveLength(2);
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
