import { button, expect, match, resultsStored, storedRows, test } from './app.ts';
import { expectAccessible } from './axe.ts';
import { passGate } from './gate.ts';
import { lastPair, openWith } from './planted.ts';

const { save, turn, finish } = lastPair();

async function twoTabsOnOneMatch(page, context) {
  await openWith(page, 'memory', { saves: [save] });
  const other = await context.newPage();
  await other.goto('./#/memory');
  await Promise.all([match(page).waitFor(), match(other).waitFor()]);
  return other;
}

test('the tab that fell behind offers to continue, and the match counts once', async ({ page, context }) => {
  const other = await twoTabsOnOneMatch(page, context);
  await turn(page, 'first');
  await button(other, 'Continue here').waitFor();
  await expectAccessible(other);
  await button(other, 'Continue here').click();
  await expect(other.locator('[aria-label$="face down"]')).toHaveCount(1);
  await turn(other, 'second');
  await resultsStored(page, 1);

  await button(page, 'Continue here').click();
  await expect(button(page, 'Play again')).toBeVisible();
  expect(await storedRows(page, 'results')).toHaveLength(1);
});

test('a tab that heard nothing, as when it was frozen, is stopped by its first write', async ({
  page,
  context,
}) => {
  await context.addInitScript(() => (BroadcastChannel.prototype.postMessage = () => {}));
  const other = await twoTabsOnOneMatch(page, context);
  await finish(other);
  await resultsStored(page, 1);
  await turn(page, 'first');
  await expect(button(page, 'Continue here')).toBeVisible();
  expect([(await storedRows(page, 'results')).length, await storedRows(page, 'saves')]).toEqual([1, []]);
});

test("an old tab does not block an upgrade, and leaves the newer version's data alone", async ({
  page,
  context,
}) => {
  const other = await twoTabsOnOneMatch(page, context);
  const before = await storedRows(page, 'saves');
  // `blocked` is no sign of failure: it also comes while a closing connection finishes a read.
  await other.evaluate(() => {
    indexedDB.open('pocket-playroom', 99).onsuccess = ({ target }) => {
      window.upgradedTo = target.result.version;
      target.result.close();
    };
  });
  await expect.poll(() => other.evaluate(() => window.upgradedTo)).toBe(99);
  await finish(page);
  await expect(page.locator('.notice')).toContainText('older version');
  expect([await storedRows(page, 'saves'), await storedRows(page, 'results')]).toEqual([before, []]);
});

test('a player deleted in one tab disappears in the other, mid-game', async ({ page, context }) => {
  const other = await twoTabsOnOneMatch(page, context);
  await page.goto('./#/grown-ups');
  await passGate(page);
  await button(page, 'Delete Ada').click();
  await page.getByRole('textbox').fill('Ada');
  await button(page, 'Delete for good').click();
  await expect(button(other, "Let's play")).toBeVisible();
  await expect(other.getByText('Ada')).toHaveCount(0);
  expect(await storedRows(other, 'saves')).toEqual([]);
  expect(await other.evaluate(() => JSON.stringify(localStorage))).not.toContain('Ada');
});
