import { range, sum } from '../../machines/shared/list.ts';
import { STORE_NAMES } from '../../src/storage/schema.ts';
import { profile } from '../backup/samples.ts';
import { resultOf, rowsFor } from '../progress/results.ts';
import { button, expect, radio, storedRows, storeRows, test } from './app.ts';
import { expectAccessible } from './axe.ts';
import { ADA, openWith } from './planted.ts';

const rolled = (page, kind) =>
  page.getByRole('table', { name: `How often each ${kind} came up` }).locator('tbody td:first-of-type');
const expectFaces = (page, ...counts) => expect(rolled(page, 'face')).toHaveText(counts.map(String));
const everything = (page) => Promise.all(STORE_NAMES.map((store) => storedRows(page, store)));

async function give(page, profileId, results) {
  for (const [store, rows] of Object.entries(rowsFor(profileId, results))) await storeRows(page, store, rows);
}

async function choose(page, ...names) {
  await page.getByRole('button', { name: /Change$/ }).click();
  for (const name of names) await radio(page, name).check();
  await button(page, 'Show me').click();
}

test('a child with no rolls gets pretend dice, which even out and touch no record', async ({ page }) => {
  await openWith(page, 'dice');
  await expect(page.getByRole('heading', { name: 'Pretend dice' })).toBeVisible();
  await expect(page.getByRole('table')).toHaveCount(0);
  await expect(button(page, 'Real rolls')).toHaveCount(0);
  await expect(button(page, 'Roll 10,000')).toBeInViewport({ ratio: 1 });
  const before = await everything(page);

  await button(page, 'Roll 10').press('Enter');
  await expect(page.getByText('too few rolls to tell: 10 so far')).toBeVisible();
  await radio(page, 'Products').check();
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(640);
  await radio(page, 'Faces').check();
  await button(page, 'Roll 10,000').click();
  await expect(page.locator('.dice-foot')).toContainText('10,010 rolls');
  const counts = (await rolled(page, 'face').allTextContents()).map((text) => Number(text.replace(',', '')));
  expect(sum(counts)).toBe(10_010);
  // Eight standard deviations.
  for (const count of counts) expect(Math.abs(count - 1668)).toBeLessThan(300);
  await expectAccessible(page);

  await radio(page, 'Settling').check();
  await expect(page.getByRole('row', { name: /^10,010( \d+(\.\d)?%){6}$/ })).toBeAttached();
  const dashes = await page
    .locator('.dice-plot [data-accent]')
    .evaluateAll((lines) => lines.map((line) => getComputedStyle(line).strokeDasharray));
  expect(new Set(dashes).size).toBe(6);
  await button(page, 'Follow face 3').press('Space');
  await expect(page.locator('.dice-plot .faint')).toHaveCount(5);
  await expectAccessible(page);

  await button(page, 'Start again').click();
  await expect(page.getByRole('table')).toHaveCount(0);
  expect(await everything(page)).toEqual(before);
});

test('real rolls are counted by game, span and player, and no chart is empty', async ({ page }) => {
  const profiles = [{ ...ADA, hiddenGames: { array: true } }, profile('bo', 'Bo')];
  await openWith(page, '', { profiles });
  // The nth of these rolls the face n, ten times.
  const games = ['pig', 'stake', 'pig', 'pig', 'stake', 'pig'].map((game, index) =>
    resultOf('ada', index, game, { seat: { rolls: range(10).map(() => [index + 1]) } }),
  );
  await give(page, 'ada', [...games, resultOf('ada', 9, 'array', { seat: { rolls: [[1, 1]] } })]);
  await give(page, 'bo', [resultOf('bo', 8, 'pig', { seat: { rolls: [[3, 4]] } })]);
  await page.goto('./#/dice');

  await expectFaces(page, 10, 10, 10, 10, 10, 10);
  await expect(page.getByText('These dice look fair: in 60 rolls')).toBeVisible();
  const felt = () => page.locator('.dice-tray').evaluate((tray) => getComputedStyle(tray).backgroundColor);
  const byDay = await felt();
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect.poll(felt).not.toBe(byDay);
  await choose(page, 'Last three');
  await expectFaces(page, 0, 0, 0, 10, 10, 10);
  await choose(page, 'Pig');
  await expectFaces(page, 0, 0, 10, 10, 0, 10);
  await choose(page, 'Last game');
  await expectFaces(page, 0, 0, 0, 0, 0, 10);

  await button(page, 'Roll 100').click();
  await expect(page.locator('.dice-foot')).toContainText('100 rolls');
  await button(page, 'Real rolls').press('Enter');
  await expectFaces(page, 0, 0, 0, 0, 0, 10);
  await page.keyboard.press('Enter');
  await expect(radio(page, 'Stake')).toBeVisible();
  await expect(radio(page, 'Array Game')).toHaveCount(0);
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  await radio(page, 'Sums').check();
  await expect(page.getByText('these games had none')).toBeVisible();
  await expect(page.getByRole('table')).toHaveCount(0);
  await choose(page, 'Family', 'All time');
  await expect(rolled(page, 'sum')).toHaveText([...'00000100000']);
  await expect(page.getByText('Only throws of just two dice count.')).toBeVisible();
  await expectAccessible(page);
});
