import { profile } from '../backup/samples.ts';
import { button, expect, holdBack, match, radio, storedRows, test } from './app.ts';
import { expectAccessible } from './axe.ts';
import { gate, passGate } from './gate.ts';
import { ADA, openWith } from './planted.ts';

const TOT = profile('tot', 'Tot', { age: 'under-5', avatar: 'unicorn' });

const link = (page, name) => page.getByRole('link', { name });
const who = (page) => link(page, 'change player');

/** Notes, from the next load on, whether anything that matches was ever on screen. */
async function watchFor(page, selector) {
  await page.addInitScript((wanted) => {
    new MutationObserver(() => {
      window.wasSeen ||= [...document.querySelectorAll(wanted)].some((found) => found.checkVisibility());
    }).observe(document, { childList: true, subtree: true, attributes: true });
  }, selector);
  return () => page.evaluate(() => window.wasSeen);
}

test('an age chosen before the code arrives gives a home with Memory and Trivia alone, also at the next launch', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const release = await holdBack(page, '**/*.js');
  await page.goto('./', { waitUntil: 'commit' });
  await page.getByRole('textbox', { name: 'Name' }).fill('Tot');
  await radio(page, 'Fox').check();
  await radio(page, 'Under 5').check();
  await expect(page.locator('#welcome > :last-child')).toBeInViewport({ ratio: 1 });
  await button(page, "Let's play").click();
  release();
  await expect(who(page)).toBeVisible();
  await expect(page.locator('.tile')).toHaveText([/Memory/, /Trivia/]);
  await expect(page.locator('[href="#/pig"], [href="#/stake"], [href="#/practice"]')).toHaveCount(0);

  const wasSeen = await watchFor(page, '[href="#/stake"], .setup-form, [data-game]');
  await page.reload();
  await expect(who(page)).toBeVisible();
  expect(await wasSeen()).toBe(false);
  await page.goto('about:blank');
  await page.goto('./#/stake');
  await expect(page).toHaveURL(/#\/$/);
  await expect(who(page)).toBeVisible();
  expect(await wasSeen()).toBe(false);
});

test('under five, every game starts at once, and New game leads to its setup', async ({ page }) => {
  const added = ['array', 'pig', 'practice'];
  const wasSeen = await watchFor(page, '.setup > :not(.setup-top)');
  await openWith(page, '', {
    profiles: [{ ...TOT, hiddenGames: Object.fromEntries(added.map((id) => [id, false])) }],
  });
  for (const game of [...added, 'trivia', 'memory']) {
    await page.locator(`[href="#/${game}"]`).click();
    await expect(match(page)).toHaveAttribute('data-game', game);
    await link(page, 'Home').click();
  }
  await link(page, 'Memory').click();
  await expect(match(page)).toBeVisible();
  expect(await wasSeen()).toBe(false);
  expect(await storedRows(page, 'results')).toEqual([]);

  await button(page, 'New game').click();
  await button(page, 'Yes, start again').click();
  await expect(button(page, 'Start')).toBeVisible();
});

test('a game that cannot start at once shows its setup and why, with no files to load', async ({ page }) => {
  await openWith(page, '', { profiles: [TOT] });
  await page.route('**/decks/*.json', (route) => route.abort());
  await link(page, 'Trivia').click();
  await expect(page.getByRole('alert')).toBeVisible();
  await page.getByText('More: decks and score files').click();
  await expect(button(page, 'Save scores')).toBeVisible();
  await expect(page.locator('[type="file"]')).toHaveCount(0);
  await page.unrouteAll();
  await button(page, 'Start').click();
  await expect(match(page)).toBeVisible();
});

test('under five, one answer opens Settings and what lies beyond, until home is reached', async ({
  page,
}) => {
  await openWith(page, '', { profiles: [TOT] });
  await link(page, 'Settings').click();
  await expect(gate(page)).toBeVisible();
  await expect(button(page, 'Back up')).toHaveCount(0);
  await passGate(page);
  await link(page, 'Grown-ups').click();
  await expect(page.getByRole('checkbox', { name: 'Stake' })).toHaveCount(0);
  await page.getByRole('checkbox', { name: 'Pig' }).check();
  await expectAccessible(page);
  await page.goBack();
  await expect(button(page, 'Back up')).toBeVisible();
  await link(page, 'Home').click();
  await expect(page.locator('[href="#/pig"]')).toBeVisible();

  for (const route of ['settings', 'decks', 'grown-ups']) {
    await page.goto(`./#/${route}`);
    await gate(page).getByRole('button', { name: 'Close' }).click();
    await expect(who(page)).toBeVisible();
  }
});

test('a child under five may change their avatar, but their age needs the gate', async ({ page }) => {
  await openWith(page, 'players', { profiles: [TOT] });
  await button(page, 'Edit Tot').click();
  await expect(radio(page, 'Unicorn')).toBeChecked();
  await expect(radio(page, 'Unicorn')).toBeEnabled();
  await expect(radio(page, 'Ghost')).toBeDisabled();
  await radio(page, 'Koala').check();
  await expectAccessible(page);
  await button(page, 'Save').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await button(page, 'Edit Tot').click();
  await radio(page, 'Not set').check();
  await button(page, 'Save').click();
  await gate(page).getByRole('button', { name: 'Close' }).click();
  expect(await storedRows(page, 'profiles')).toMatchObject([{ avatar: 'koala', age: 'under-5' }]);
  await button(page, 'Save').click();
  await passGate(page);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await link(page, 'Home').click();
  await expect(page.locator('[href="#/stake"]')).toBeVisible();
  await expect(who(page).locator('use')).toHaveAttribute('href', /#koala$/);
});

test('a grown-up sets the age and games of one child among several', async ({ page }) => {
  await openWith(page, 'grown-ups', { profiles: [ADA, profile('ben', 'Ben')] });
  await passGate(page);
  await button(page, 'Age and games for Ben').click();
  await radio(page, '5 to 7').check();
  await page.getByRole('dialog').getByRole('checkbox', { name: 'Stake' }).uncheck();
  await button(page, 'Close').click();
  await expect(page.getByText('5 to 7. Has Array Game, Pig, Memory')).toBeVisible();
  await expectAccessible(page);
  await link(page, 'Home').click();
  await expect(page.locator('[href="#/stake"]')).toBeVisible();

  await who(page).click();
  await button(page, 'Ben').click();
  await expect(who(page)).toHaveText('Ben');
  await expect(page.locator('[href="#/stake"]')).toHaveCount(0);
});

test('more avatars are fetched on a first visit only when asked for, and take the focus', async ({
  page,
}) => {
  const asked = [];
  page.on('request', (request) => /more-?avatars/i.test(request.url()) && asked.push(request.url()));
  await page.goto('./');
  await page.getByRole('textbox', { name: 'Name' }).fill('Ada');
  expect(asked).toEqual([]);
  await button(page, 'More avatars').press('Enter');
  await expect(radio(page, 'Dog')).toBeFocused();
  await page.keyboard.press('ArrowRight');
  await expect(radio(page, 'Unicorn')).toHaveAccessibleDescription(/^Locked/);
  await button(page, "Let's play").click();
  await expect(who(page).locator('use')).toHaveAttribute('href', /#rabbit-face$/);
});
