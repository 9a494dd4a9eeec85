import { arrive, button, expect, radio, storedRows, test } from './app.ts';
import { expectAccessible } from './axe.ts';
import { startShortMatch } from './players/index.ts';

const nameField = (page) => page.getByRole('textbox', { name: 'Name' });

test('the first visit needs a name and an avatar, and says which is missing', async ({ page }) => {
  await page.goto('./#/pig');
  const refused = async (message) => {
    await button(page, "Let's play").click();
    await expect(page.getByRole('alert')).toHaveText(message);
  };
  await refused('Type your name and pick an avatar.');
  await expectAccessible(page);
  for (let presses = 0; presses < 3; presses++) await page.keyboard.press('Escape');
  await page.mouse.click(3, 3);
  await nameField(page).fill('李 🦄');
  await refused('Now pick an avatar.');
  await radio(page, 'Owl').check();
  for (const blank of ['   ', '\u200b\u3164\u00a0']) {
    await nameField(page).fill(blank);
    await refused('Type your name first.');
  }
  await nameField(page).fill('👩‍🚀');
  await button(page, "Let's play").dblclick();
  await expect(page.getByRole('heading', { name: 'Pig' })).toBeVisible();
  expect(await storedRows(page, 'profiles')).toMatchObject([{ name: '👩‍🚀', avatar: 'owl' }]);
});

test('what is entered before the code arrives is kept', async ({ page }) => {
  let letThrough;
  const held = new Promise((resolve) => (letThrough = resolve));
  await page.route('**/*.js', (route) => held.then(() => route.continue()));
  await page.goto('./', { waitUntil: 'commit' });
  await nameField(page).fill('Ada');
  await radio(page, 'Fox').check();
  await button(page, "Let's play").click();
  letThrough();
  await expect(page.getByRole('link', { name: 'Ada' })).toBeVisible();
});

test('theme and mute are remembered, and the theme is right before any code arrives', async ({ page }) => {
  await arrive(page);
  await button(page, 'Switch to dark').click();
  await button(page, 'Mute').click();
  await page.route('**/*.js', (route) => route.abort(), { times: 1 });
  await page.reload();
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(19, 27, 54)');
  await expect(page.locator('meta[name="theme-color"]')).toHaveAttribute('content', '#131b36');

  await page.reload();
  await expect(button(page, 'Mute')).toHaveAttribute('aria-pressed', 'true');
  await page.getByRole('link', { name: 'Settings' }).click();
  await expect(radio(page, 'Dark')).toBeChecked();
  await radio(page, 'System').check();
  await expectAccessible(page);
});

test('home shows a waiting game, and its footer leads to About', async ({ page }) => {
  await arrive(page);
  await startShortMatch(page, 'pig');
  await expect(page.getByRole('contentinfo')).toHaveCount(0);
  await page.getByRole('link', { name: 'Home' }).click();
  await expect(page.getByRole('link', { name: /Continue/ })).toHaveAccessibleName(/^Pig/);
  await expectAccessible(page);
  await page.getByRole('link', { name: 'About' }).click();
  for (const name of ['Who makes it', 'Privacy', 'Credits'])
    await expect(page.getByRole('heading', { name })).toBeVisible();
  await expectAccessible(page);
});

test('home does not wait for a database that is slow to open', async ({ page }) => {
  await arrive(page);
  await page.addInitScript(() => (IDBOpenDBRequest.prototype.addEventListener = () => {}));
  await page.reload();
  await expect(page.getByRole('link', { name: 'Ada' })).toBeVisible();
});

test('an unknown route goes home', async ({ page }) => {
  await arrive(page);
  for (const route of ['#/nowhere', '#/constructor', '#%E0%A4%A']) {
    await page.goto(`./${route}`);
    await expect(page).toHaveURL(/#\/$/);
    await expect(page.getByRole('navigation', { name: 'Games' })).toBeVisible();
  }
});

test('a view that throws, or fails to download, shows a way home', async ({ page, faults }) => {
  await arrive(page);
  const rescued = async () => {
    await button(page, 'Go home').click();
    await expect(page.getByRole('link', { name: 'Ada' })).toBeVisible();
    expect(faults.splice(0)).not.toEqual([]);
  };
  await page.route('**/assets/pig-*.js', (route) => route.abort());
  await page.goto('./#/pig');
  await rescued();

  await page.goto('./#/settings');
  await page.getByRole('heading', { name: 'Settings' }).waitFor();
  await page.evaluate(() => {
    window.matchMedia = () => {
      throw new Error('A broken view');
    };
  });
  await page.goto('./#/array');
  await rescued();
});

test('the security policy allows this origin only', async ({ page, faults }) => {
  await arrive(page);
  const policy = await page.locator('meta[http-equiv="Content-Security-Policy"]').getAttribute('content');
  expect(policy).toContain("default-src 'self'");
  expect(policy).not.toMatch(/unsafe|\*|https?:/);
  await page.evaluate(() =>
    document.head.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' })),
  );
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  await expect.poll(() => faults.splice(0).join()).toContain('Content Security Policy');
});
