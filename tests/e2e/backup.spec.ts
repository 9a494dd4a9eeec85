import { readFileSync } from 'node:fs';
import { backupOf, profile, realisticResults, result } from '../backup/samples.ts';
import { arrive, button, expect, match, radio, storedRows, test } from './app.ts';
import { expectAccessible } from './axe.ts';
import { openWith } from './planted.ts';

const frozen = readFileSync('tests/fixtures/formats/backup-v1.json');

const restoreInput = (page) => page.getByLabel('Restore a backup');
const preview = (page) => page.getByRole('dialog', { name: 'In this backup' });

const outcome = (page) => page.getByRole('status').filter({ hasText: 'Restored' });

const choose = (page, content, name = 'backup.json') =>
  restoreInput(page).setInputFiles({
    name,
    mimeType: 'application/octet-stream',
    buffer: Buffer.isBuffer(content) ? content : Buffer.from(JSON.stringify(backupOf(content))),
  });

async function confirm(page) {
  await button(page, 'Restore').click();
  await expect(preview(page)).toHaveCount(0);
}

async function backUp(page) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Back up').click()]);
  expect(download.suggestedFilename()).toMatch(/^pocket-playroom-backup-\d{4}-\d\d-\d\d\.json$/);
  return readFileSync(await download.path());
}

test('a first visit restores a family, and their game goes on', async ({ page }) => {
  await page.goto('./');
  await expect(restoreInput(page)).toBeInViewport({ ratio: 1 });
  await choose(page, frozen, 'from the old phone.bin');
  await expect(preview(page)).toContainText(/Ada.*Zoë.*2 new players.*5 game results.*1 saved game.*1 deck/);
  expect(await storedRows(page, 'profiles')).toEqual([]);
  await expectAccessible(page);

  await confirm(page);
  await expect(outcome(page)).toContainText(/2 new players.*5 game results/);
  await expect(page.getByText('Ada')).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await page.goto('./#/array');
  await expect(match(page)).toContainText('Zoë');
});

test('a file chosen before the app has arrived is picked up', async ({ page }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/assets/*.js', (route) => held.then(() => route.continue()));
  await page.goto('./', { waitUntil: 'commit' });
  await choose(page, frozen);
  release();
  await expect(preview(page)).toContainText('Zoë');
  await page.keyboard.press('Escape');
  await expect(preview(page)).toHaveCount(0);
  await expect(button(page, "Let's play")).toBeVisible();
});

test('a matching name is asked about once, and restoring again doubles nothing', async ({ page }) => {
  await openWith(page, 'settings', { profiles: [profile('ada', 'Ada', { createdAt: Date.now() })] });
  const before = await backUp(page);
  await choose(page, frozen);
  await expect(radio(page, 'Yes, same child')).toBeChecked();
  await expectAccessible(page);
  await confirm(page);
  const merged = await backUp(page);
  expect(JSON.parse(merged).profiles.map(({ name }) => name)).toEqual(['Ada', 'Zoë']);

  for (const file of [frozen, before, merged]) {
    await choose(page, file);
    await expect(preview(page)).toContainText('Ada');
    await expect(preview(page)).not.toContainText('same child');
    await confirm(page);
  }
  expect({ ...JSON.parse(await backUp(page)), madeAt: null }).toEqual({
    ...JSON.parse(merged),
    madeAt: null,
  });
});

test('a no keeps two children, whose names stay text', async ({ page }) => {
  const name = '<b>Ada</b>';
  await openWith(page, 'settings', { profiles: [profile('ada', name)] });
  await choose(page, { profiles: [profile('other', name)] });
  await expect(preview(page)).toContainText(`${name} plays here already`);
  await radio(page, 'No, someone else').check();
  await confirm(page);
  expect(await storedRows(page, 'profiles')).toHaveLength(2);
});

test('a bad file or a full disk says why and changes nothing, and the restore can be tried again', async ({
  page,
}) => {
  await openWith(page, 'settings');
  const ben = profile('ben', 'Ben');
  for (const [file, reason] of [
    [frozen.subarray(0, 2000), 'cut short'],
    [Buffer.from('name,score'), 'not a Pocket Playroom backup'],
    [{ version: 2 }, 'newer version'],
  ]) {
    await choose(page, file);
    await expect(page.getByRole('alert')).toContainText(reason);
  }
  await expectAccessible(page);

  await page.evaluate(() => {
    const put = IDBObjectStore.prototype.put;
    window.makeRoom = () => void (IDBObjectStore.prototype.put = put);
    IDBObjectStore.prototype.put = function (...row) {
      if (this.name === 'totals') throw new DOMException('', 'QuotaExceededError');
      return put.apply(this, row);
    };
  });
  await choose(page, { profiles: [ben], results: [result('r', [ben])] });
  await button(page, 'Restore').click();
  await expect(page.getByRole('alert')).toContainText('not enough room');
  expect([await storedRows(page, 'profiles'), await storedRows(page, 'results')]).toMatchObject([
    [{ name: 'Ada' }],
    [],
  ]);

  await page.evaluate(() => window.makeRoom());
  await confirm(page);
  expect(await storedRows(page, 'results')).toHaveLength(1);
});

test('the worker that reads a file ends when the reading is cancelled, and when it is done', async ({
  page,
}) => {
  // The first worker never answers, as if its file were very long.
  await page.route(
    '**/read-worker*.js',
    (route) => route.fulfill({ contentType: 'text/javascript', body: 'onmessage = () => {}' }),
    { times: 1 },
  );
  await openWith(page, 'settings');
  await choose(page, frozen);
  await expect.poll(() => page.workers().length).toBe(1);
  await button(page, 'Cancel').click();
  await expect(page.getByRole('progressbar')).toHaveCount(0);
  await expect.poll(() => page.workers().length).toBe(0);

  await choose(page, frozen);
  await expect(preview(page)).toContainText('Zoë');
  await expect.poll(() => page.workers().length).toBe(0);
});

test('a long restore and a long backup show their progress', async ({ page }) => {
  await openWith(page, 'settings');
  await page.evaluate(() => {
    window.steps = {};
    new MutationObserver(() => {
      const bar = document.querySelector('progress');
      if (bar) (window.steps[bar.parentElement.textContent] ??= new Set()).add(bar.value);
    }).observe(document.body, { subtree: true, attributes: true });
  });
  const ben = profile('ben', 'Ben');
  await choose(page, { profiles: [ben], results: realisticResults(1500, [ben]) });
  await confirm(page);
  expect(JSON.parse(await backUp(page)).results).toHaveLength(1500);
  for (const job of ['Reading the file', 'Restoring', 'Making the backup']) {
    expect(await page.evaluate((label) => window.steps[label].size, job), job).toBeGreaterThan(5);
  }
});

test('the share sheet gets the backup, which is saved instead if the sheet will not open', async ({
  page,
}) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file] }) => {
      if (window.shared) throw new DOMException('', 'NotAllowedError');
      window.shared = JSON.parse(await file.text());
    };
  });
  await openWith(page, 'settings');
  await button(page, 'Share a backup').click();
  await expect.poll(() => page.evaluate(() => window.shared?.profiles[0].name)).toBe('Ada');
  await Promise.all([page.waitForEvent('download'), button(page, 'Share a backup').click()]);
});

test('persistent storage is asked for with the first player, and again from settings', async ({ page }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persisted = async () => false;
    navigator.storage.persist = async () => ++window.asked === 3;
  });
  await arrive(page, 'settings');
  await expect(page.getByText('Storage is not persistent')).toBeVisible();
  expect(await page.evaluate(() => window.asked)).toBe(1);
  await button(page, 'Ask to keep my games').click();
  await expect(page.getByText('said no')).toBeVisible();
  await button(page, 'Ask to keep my games').click();
  await expect(page.getByText('Storage is persistent')).toBeVisible();
});
