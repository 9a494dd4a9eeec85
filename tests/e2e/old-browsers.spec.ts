import { readFileSync } from 'node:fs';
import { expect, test } from './app.ts';

const SENTENCE = 'Pocket Playroom needs at least iOS or Safari 15.4, Chrome 100 or Firefox 100.';

const shownWords = (page) => page.locator('body').innerText();

for (const [feature, route] of [
  ['structuredClone', ''],
  ['HTMLDialogElement', '#/settings'],
]) {
  test(`without ${feature}, one sentence says what is needed and nothing starts`, async ({ page }) => {
    await page.addInitScript((name) => Reflect.deleteProperty(window, name), feature);
    await page.goto(`./${route}`, { waitUntil: 'networkidle' });
    expect(await shownWords(page)).toBe(SENTENCE);
    await expect(page.getByText(SENTENCE)).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);
    expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
  });
}

test('a browser that is new enough does not show the sentence', async ({ page }) => {
  await page.goto('./');
  await expect(page.getByRole('textbox', { name: 'Name' })).toBeVisible();
  expect(await shownWords(page)).not.toContain(SENTENCE);
});

test('the script that checks the browser is built as ES5', async () => {
  const { Linter } = await import('eslint');
  const [, script] = /<script>(.*?)<\/script>/s.exec(readFileSync('dist/index.html', 'utf8'));
  expect(script).toContain('too-old');
  const languageOptions = { ecmaVersion: 5, sourceType: 'script' };
  expect(new Linter().verify(script, { languageOptions })).toEqual([]);
});
