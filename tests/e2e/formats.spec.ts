import { range } from '../../machines/shared/list.ts';
import { DATABASE_VERSION } from '../../src/storage/schema.ts';
import { frozenDatabase } from '../storage/frozen.ts';
import { button, expect, match, storedRows, test } from './app.ts';
import { unfold } from './folds.ts';
import { FROZEN, plantFrozenDatabase } from './frozen-database.ts';
import { PLAYERS, playToTheEnd } from './players/index.ts';
import { savedMatch } from './saved-match.ts';

const rowsOf = ({ stores }, store) => stores[store].map(([, row]) => row);
const unfinished = (page) => page.getByRole('link', { name: /Continue/ });

async function expectMigrated(page) {
  await expect(unfinished(page)).toHaveCount(6);
  for (const store of ['results', 'saves']) {
    expect(await storedRows(page, store)).toEqual(rowsOf(frozenDatabase(DATABASE_VERSION), store));
  }
}

/** Holds a connection as a tab with an older version does, until `window.old.close()`. */
function connect(page, version) {
  return page.evaluate(
    (number) =>
      new Promise((resolve) => {
        indexedDB.open('pocket-playroom', number).onsuccess = ({ target }) =>
          resolve(void (window.old = target.result));
      }),
    version,
  );
}

test('a version 1 database opens whole, beside an old tab, and each of its matches plays on', async ({
  page,
  context,
}) => {
  const old = await context.newPage();
  await plantFrozenDatabase(old);
  await connect(old, 1);
  await old.evaluate(() => void (window.old.onversionchange = () => window.old.close()));

  await page.goto('./');
  await expect(page.getByRole('link', { name: 'Ada' })).toBeVisible();
  await expectMigrated(page);
  await old.close();
  await page.goto('./#/decks');
  await expect(page.getByText('Mixed bag')).toBeVisible();
  await page.goto('./#/stats');
  await unfold(page, 'History');
  await expect(page.locator('.results li')).toHaveCount(6);
  await expect(page.locator('.results')).toContainText('Robo');

  for (const { game, matchId, revision } of rowsOf(FROZEN, 'saves')) {
    await page.goto(`./#/${game}`);
    await expect(match(page)).toHaveAttribute('data-game', game);
    await PLAYERS[game].move(page);
    await expect
      .poll(
        async () => {
          const ended = (await storedRows(page, 'results')).some(({ id }) => id === matchId);
          const saved = await savedMatch(page, game);
          return ended || (saved?.matchId === matchId && saved.revision > revision);
        },
        { message: game },
      )
      .toBe(true);
  }
  await page.goto('./#/practice');
  await playToTheEnd(page, 'practice');
  await button(page, 'Leaderboard').click();
  await expect(page.locator('.results li')).toHaveCount(2);
});

for (const version of range(DATABASE_VERSION).slice(1)) {
  const frozen = frozenDatabase(version);

  test(`a tab that will not let go of version ${version} is asked to be closed, and then all is there`, async ({
    page,
    context,
  }) => {
    const old = await context.newPage();
    await plantFrozenDatabase(old, frozen);
    await connect(old, version);
    await page.clock.install();
    const expectAsked = (within) =>
      expect(async () => {
        await page.clock.fastForward(5000);
        expect(await within.getByRole('alert').allTextContents()).toEqual([
          expect.stringContaining('another tab or window, close that one'),
        ]);
      }).toPass({ timeout: 30_000 });

    await page.goto('./');
    await expectAsked(page);
    await expect(page.locator('#welcome')).toHaveCount(0);

    // With no player remembered, the first visit's dialog is up before anything has been read.
    await old.evaluate(() => localStorage.clear());
    await page.reload();
    await expectAsked(page.locator('#welcome'));

    await old.close();
    await expectMigrated(page);
    await expect(page.getByRole('alert').or(page.locator('#welcome'))).toHaveCount(0);
  });

  test(`a page closed half way through migrating version ${version} leaves it whole for the next`, async ({
    page,
    context,
  }) => {
    await plantFrozenDatabase(page, frozen);
    const doomed = await context.newPage();
    await doomed.addInitScript(() => {
      // From its first new row or store on, endless reads keep the upgrade from finishing.
      const stall = (store) => {
        store.count().onsuccess = () => ((window.hasWritten = true), stall(store));
        return store;
      };
      const { put } = IDBObjectStore.prototype;
      const { createObjectStore } = IDBDatabase.prototype;
      IDBObjectStore.prototype.put = function (...row) {
        const request = put.apply(this, row);
        stall(this);
        return request;
      };
      IDBDatabase.prototype.createObjectStore = function (name) {
        return stall(createObjectStore.call(this, name));
      };
    });
    await doomed.goto('./');
    await doomed.waitForFunction(() => window.hasWritten);
    await doomed.close();

    for (const store of ['results', 'saves'])
      expect(await storedRows(page, store)).toEqual(rowsOf(frozen, store));
    await page.goto('./');
    await expectMigrated(page);
  });
}
