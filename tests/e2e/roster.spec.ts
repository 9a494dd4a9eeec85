import { profile } from '../backup/samples.ts';
import { CLASS_LIST } from '../profiles/class-list.ts';
import { button, expect, match, radio, setHidden, storedRows, test } from './app.ts';
import { expectAccessible } from './axe.ts';
import { gate, passGate } from './gate.ts';
import { ADA, lastPair, openWith } from './planted.ts';
import { expectTidy } from './tidy.ts';

const CLASS = [ADA, ...CLASS_LIST.slice(0, 27).map((name) => profile(name.toLowerCase(), name))];

const link = (page, name) => page.getByRole('link', { name, exact: true });
const checkbox = (page, name) => page.getByRole('checkbox', { name, exact: true });
const who = (page) => page.getByRole('link', { name: 'change player' });
const question = (page) => page.getByRole('heading', { name: "Who's playing?" });
const stored = async (page, id) => (await storedRows(page, 'profiles')).find((row) => row.id === id);

test('a pasted register is previewed, added, and then picked from A to Z', async ({ page }) => {
  await openWith(page, 'players');
  await button(page, 'Add a player').click();
  await button(page, 'Add a list of names').click();
  const names = page.getByRole('textbox', { name: 'Names' });
  await names.fill(Array.from({ length: 101 }, (_, number) => `Kid${number}`).join('\n'));
  await expect(page.getByRole('alert')).toContainText('more than 100 new names');
  await expect(button(page, 'Add players')).toBeDisabled();

  await names.fill(
    ['Name', '', ...['ada', ...CLASS_LIST, 'LEO'].map((name) => `Smith, ${name}`)].join('\r\n'),
  );
  await expect(page.getByRole('list', { name: '41 players to add' })).toContainText('Oliver Smith');
  await radio(page, 'Second part only').check();
  await expect(page.getByRole('dialog')).toContainText('Already here: ada.In the list more than once: LEO.');
  await radio(page, '5 to 7').check();
  await expectAccessible(page);
  expect(await storedRows(page, 'profiles')).toHaveLength(1);
  await button(page, 'Add 40 players').click();
  await expect(page.getByRole('status')).toHaveText('40 players were added.');
  expect((await storedRows(page, 'profiles')).filter(({ age }) => age === '5-to-7')).toHaveLength(40);

  await expect(button(page, 'Ada')).toHaveAttribute('aria-current', 'true');
  await expect(page.getByRole('listitem')).toContainText(['Ada', 'Daisy', 'Émile', 'Ethan', 'Zara']);
  await expectAccessible(page);
  await expectTidy(page, 'the A to Z');
  await button(page, 'Edit players').click();
  await button(page, 'Edit Zara').click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Sara');
  await button(page, 'Save').click();
  await button(page, 'Done').click();
  await button(page, 'Sara').click();
  await expect(who(page)).toHaveText('Sara');
});

test('a shared tablet asks before a game resumes, keeps the address, and asks again next morning', async ({
  page,
}) => {
  await openWith(page, 'memory?kept=1', { profiles: CLASS, saves: [lastPair().save] });
  await expect(question(page)).toBeVisible();
  await expect(match(page)).toHaveCount(0);
  await expectAccessible(page);
  await button(page, 'Leo').click();
  await expect(button(page, 'Start')).toBeVisible();
  await expect(page).toHaveURL(/#\/memory\?kept=1$/);

  await setHidden(page, true);
  await setHidden(page, false);
  await expect(button(page, 'Start')).toBeVisible();
  await setHidden(page, true);
  await page.clock.setSystemTime(Date.now() + 16 * 60 * 60 * 1000);
  await setHidden(page, false);
  await button(page, 'Ada').click();
  await expect(match(page)).toContainText('Ada');
});

test('the question is no way round the gate, and a teacher need not answer it', async ({ page }) => {
  await openWith(page, 'settings', { profiles: [profile('tot', 'Tot', { age: 'under-5' }), ...CLASS] });
  await link(page, 'Grown-ups').click();
  await button(gate(page), 'Close').click();
  await button(page, 'Leo').click();
  await expect(who(page)).toHaveText('Leo');

  await page.reload();
  await link(page, 'Grown-ups').click();
  await passGate(page);
  await link(page, 'Home').click();
  await link(page, 'Grown-ups').click();
  await passGate(page);
  await checkbox(page, 'Shared tablet').uncheck();
  await link(page, 'Home').click();
  await page.reload();
  await expect(who(page)).toHaveText('Leo');
});

test('a small family has a shared tablet only by choice, and Next player leads to the next home', async ({
  page,
}) => {
  const { save, finish } = lastPair();
  await openWith(page, 'grown-ups', { profiles: CLASS.slice(0, 4), saves: [save] });
  await passGate(page);
  await expect(link(page, 'Class view')).toHaveAttribute('href', '#/class');
  await expect(checkbox(page, 'Shared tablet')).not.toBeChecked();
  await checkbox(page, 'Shared tablet').check();
  await page.goto('./#/memory');
  await button(page, 'Ada').click();
  await finish(page);
  await button(page, 'Next player').click();
  await button(page, 'Oliver').click();
  await expect(who(page)).toHaveText('Oliver');
});

test('several children are set at once, in the touched field alone', async ({ page }) => {
  const tot = profile('tot', 'Tot', { age: 'under-5', learning: { tables: [2], answerSeconds: 15 } });
  await openWith(page, 'grown-ups', { profiles: [...CLASS.slice(0, 27), tot] });
  await passGate(page);
  await expect(checkbox(page, 'Shared tablet')).toBeChecked();
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThan(2200);

  await checkbox(page, 'Ada').check();
  await checkbox(page, 'Tot').check();
  await expect(page.getByRole('group', { name: 'Age' }).getByRole('radio', { checked: true })).toHaveCount(0);
  await expect(radio(page, 'Under 5')).toHaveAccessibleDescription('1 child');
  await expect(checkbox(page, 'Pig Shown to 1 of 2')).not.toBeChecked();
  await expect(page.getByText('These children have different tables')).toBeVisible();
  await expectAccessible(page);
  await expectTidy(page, 'several children');

  await checkbox(page, '7 times table').check();
  await checkbox(page, '8 times table').check();
  await radio(page.getByRole('group', { name: 'Memory level' }), 'Hard').check();
  const alike = { fixedLevels: { memory: 'hard' }, learning: { tables: [7, 8] } };
  await expect.poll(() => stored(page, 'ada')).toMatchObject(alike);
  expect(await stored(page, 'tot')).toMatchObject({
    ...alike,
    age: 'under-5',
    learning: { tables: [7, 8], answerSeconds: 15 },
  });
  expect(await stored(page, 'leo')).toEqual(profile('leo', 'Leo'));
  await expect(page.getByText('Has every game. Tables: 7, 8. Memory: Hard.')).toBeVisible();

  await page.getByText('Show all 28 players').click();
  await button(page, 'Delete Tot').click();
  await page.getByRole('textbox').fill('Tot');
  await button(page, 'Delete for good').click();
  await expect(page.getByText('1 of 27 chosen')).toBeVisible();
});

test('a first visit offers to scan a class, and still fits a small phone', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto('./');
  await expect(button(page, 'Scan')).toBeInViewport({ ratio: 1 });
  await button(page, 'Scan').click();
  await button(page, 'Close').click();
  await expect(page.getByRole('dialog')).toHaveAccessibleName("Hello! Who's playing?");
});
