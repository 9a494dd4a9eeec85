import { readFileSync } from 'node:fs';
import { edited } from '../../src/storage/profile-fields.ts';
import { deck, profile, START, task } from '../backup/samples.ts';
import { classOf, classResults } from '../class/sample.ts';
import { button, expect, radio, reach, resultsStored, storedRows, test } from './app.ts';
import { expectAccessible } from './axe.ts';
import { openWithClass } from './class.ts';
import { inEachFold } from './folds.ts';
import { gate, passGate } from './gate.ts';
import { chooseFile, offeredLink, openLink, openParcel, paste } from './parcels.ts';
import { ADA, openWith } from './planted.ts';
import { playToTheEnd } from './players/index.ts';
import { expectTidy } from './tidy.ts';

const link = (page, name) => page.getByRole('link', { name, exact: true });
const taskCards = (page) => page.getByRole('button', { name: /^Task: / });
const section = (page, title) =>
  page.locator('.card', { has: page.getByRole('heading', { name: title, exact: true }) });

async function savedBy(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await download.path(), 'utf8');
}

test('a class and its task go to a new tablet, and the results come back', async ({ page, otherDevice }) => {
  await openWithClass(page, 'class', { children: [ADA], decks: [deck('sums', 'Sums')] });
  await passGate(page);
  await button(page, 'Add names').click();
  await page.getByRole('textbox', { name: 'Names' }).fill('Bo\nCy\n\nDee\nbo\nEli\nFay');
  await button(page, 'Add 5 players').click();
  await button(page, 'Set a task').click();
  await button(page, 'Set task').click();
  await expect(page.getByRole('alert')).toHaveText('Tick some tables or choose a deck first.');
  await page.getByRole('checkbox', { name: '7 times table', exact: true }).check();
  await page.getByLabel('Deck', { exact: true }).selectOption('sums');
  await expectAccessible(page);
  await button(page, 'Set task').click();
  await expect(section(page, 'Tasks')).toContainText('Nobody has finished it yet');
  await button(page, 'Send the class').click();
  const classLink = await offeredLink(page);
  await button(page, 'Close').click();

  const tablet = await otherDevice();
  await tablet.goto('./');
  await button(tablet, 'Scan').click();
  await paste(tablet, classLink);
  await expect(tablet.locator('[data-parcel="class"]')).toContainText(/Ada.*Fay.*6 new players/);
  await expectAccessible(tablet);
  await expectTidy(tablet, 'a class arriving');
  expect(await storedRows(tablet, 'profiles')).toEqual([]);
  await button(tablet, 'Add').click();

  await button(tablet, 'Cy').click();
  await expect(taskCards(tablet)).toHaveCount(2);
  await expectAccessible(tablet);
  await expectTidy(tablet, 'home with a task');
  await taskCards(tablet).first().click();
  await playToTheEnd(tablet, 'practice');
  await link(tablet, 'Task done').click();
  await expect(taskCards(tablet)).toHaveCount(1);
  await taskCards(tablet).click();
  await reach(tablet, 'asking');
  await tablet.locator('.question-option', { hasText: '5' }).click();
  await playToTheEnd(tablet, 'trivia');
  await resultsStored(tablet, 2);
  await button(tablet, 'Next player').click();
  await button(tablet, 'Dee').click();
  await expect(taskCards(tablet)).toHaveCount(2);

  await tablet.reload();
  await link(tablet, 'Class view').click();
  await passGate(tablet);
  await button(tablet, 'Send results').click();
  const results = await savedBy(tablet, 'Save as a file');

  await link(page, 'Scan').click();
  await chooseFile(page, results);
  await button(page, 'Add').click();
  await button(page, 'Scan another').click();
  const stored = () => Promise.all(['profiles', 'results', 'totals'].map((store) => storedRows(page, store)));
  const once = await stored();
  await chooseFile(page, results);
  await link(page, 'See the class').click();
  expect(await stored()).toEqual(once);
  await expect(section(page, 'Tasks')).toContainText('1 of 6 done');
  await expect(section(page, 'Questions missed most')).toContainText(/2 \+ 2\?.*Cy/);
  expect(await savedBy(page, 'Download CSV')).toContain('Cy,Question,Sums,2 + 2?,4,Missed lately,0,1');

  await button(page, 'Close task').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Close task' }).click();
  await page.getByText('Closed tasks').waitFor();
  await page.goto('./#/');
  await link(page, 'Toy box').waitFor();
  await expect(taskCards(page)).toHaveCount(0);
  await page.goto('./#/class');
  await gate(page).waitFor();
});

test('a task goes by itself, with no name, and a child cannot add it', async ({ page, otherDevice }) => {
  const children = classOf(2);
  await openWithClass(page, 'class', { children, tasks: [task('t', { children: [children[0].id] })] });
  await passGate(page);
  await button(page, 'Send').click();
  expect(await savedBy(page, 'Save as a file')).not.toContain(children[0].name);

  const tablet = await otherDevice();
  await openWith(tablet, '', { profiles: children });
  await openLink(tablet, await offeredLink(page));
  await button(tablet, 'Add').click();
  await gate(tablet).waitFor();
  expect(await storedRows(tablet, 'tasks')).toEqual([]);
  await passGate(tablet);
  await tablet.getByRole('status').getByRole('link', { name: 'Home' }).click();
  await expect(taskCards(tablet)).toHaveAccessibleName(/7 times table/);
});

test('a namesake must be answered for, and a yes makes one child', async ({ page }) => {
  await openWith(page, '', { profiles: [{ ...ADA, id: 'zz', createdAt: START + 1 }] });
  await openParcel(page, { kind: 'class', body: { profiles: [ADA, profile('bo', 'Bo')] } });
  await button(page, 'Add').click();
  await expect(page.getByRole('alert')).toContainText('is the same child');
  await radio(page, 'Yes, same child').check();
  await button(page, 'Add').click();
  await passGate(page);
  await expect(page.getByRole('heading', { name: 'All done' })).toBeVisible();
  expect((await storedRows(page, 'profiles')).map(({ id }) => id)).toEqual(['ada', 'bo']);
});

test('a class lifts nothing until a grown-up asks for the sender’s choices', async ({ page }) => {
  const limited = edited(ADA, { learning: { tables: [2] } }, START + 1);
  const lifted = edited(limited, { learning: { tables: [2, 7] } }, START + 2);
  const tables = async () =>
    (await storedRows(page, 'profiles')).find(({ id }) => id === ADA.id).learning.tables;
  await openWith(page, '', { profiles: [limited] });
  const parcel = { kind: 'class', body: { profiles: [lifted, profile('bo', 'Bo')] } };
  await openParcel(page, parcel);
  await expect(page.getByRole('main')).toContainText('Different on this device');
  await expectAccessible(page);
  await button(page, 'Add').click();
  await passGate(page);
  await button(page, 'Scan another').click();
  expect(await tables()).toEqual([2]);

  await chooseFile(page, parcel);
  await page.getByLabel('Use the sender’s instead').check();
  await button(page, 'Add').click();
  await button(page, 'Scan another').waitFor();
  expect(await tables()).toEqual([2, 7]);
});

test('a class of 40 opens to facts, prints on one page, and is never ranked for a child', async ({
  page,
}) => {
  const children = classOf(40);
  children[1].name = '<img src=x onerror="ran=1"><ins>Bo</ins>';
  children[2].name = 'W'.repeat(100);
  const work = {
    tables: [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12],
    deck: { id: 'space', name: 'Long name '.repeat(12) },
  };
  const tasks = ['a', 'b', 'c', 'd'].map((id) => task(id, work));
  await openWithClass(page, 'class', { children, tasks, results: classResults(800, children) });
  await expect(page.getByRole('table')).toHaveCount(0);
  await passGate(page);
  await page.locator('.class-question').first().waitFor();
  await expect(section(page, 'Times tables').getByRole('row')).toHaveCount(41);
  await expectAccessible(page);
  await expectTidy(page, 'the class view');
  for (const format of ['A4', 'Letter'])
    expect((await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g), format).toHaveLength(1);

  await button(page, 'Ada').click();
  await expect(page.getByRole('dialog')).toContainText('missed lately');
  await expectAccessible(page);
  await button(page, 'Close').click();
  await button(page, 'Set a task').click();
  await radio(page, 'Choose children').check();
  await expectTidy(page, 'a new task');
  await button(page, 'Close').click();

  await page.goto('./#/stats');
  await inEachFold(page, () => expect(page.getByRole('main')).not.toContainText('Ada'));
  await page.goto('./#/trivia');
  await button(page, 'Start').waitFor();
  await expect(page.locator('#trivia-scores')).toHaveCount(0);
  await page.goto('./#/array');
  await button(page, 'Leaderboard').click();
  await expect(page.getByRole('dialog')).toContainText('Zara');
  await expect(page.getByRole('dialog')).not.toContainText('Ada');
});
