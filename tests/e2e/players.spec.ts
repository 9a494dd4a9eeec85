import { profile } from '../backup/samples.ts';
import { button, expect, match, radio, reach, storedRows, test } from './app.ts';
import { expectAccessible } from './axe.ts';
import { gate, gateAnswer, passGate } from './gate.ts';
import { ADA, lastPair, openWith } from './planted.ts';
import { card, move } from './players/memory.ts';
import { expectClearToast } from './toast.ts';

const who = (page) => page.getByRole('link', { name: 'change player' });
const faceDown = (page) => page.locator('[aria-label$="face down"]');
const field = (page) => page.getByRole('textbox', { name: 'Name' });

async function addPlayer(page, name, avatar) {
  await page.goto('./#/players');
  await button(page, 'Add a player').click();
  await field(page).fill(name);
  await radio(page, avatar).check();
  await button(page, "Let's play").click();
  await expect(who(page)).toHaveText(name);
}

async function enterGrownUps(page) {
  await page.goto('./#/grown-ups');
  await passGate(page);
}

/** The Enter that accepts an input method's suggestion, as Chrome and then as Safari report it. */
async function confirmComposition(page) {
  for (const marks of [{ isComposing: true }, { keyCode: 229 }]) {
    await field(page).dispatchEvent('keydown', { key: 'Enter', ...marks });
  }
}

async function confirmDelete(page, typed) {
  await field(page).fill(typed);
  await button(page, 'Delete for good').click();
}

test('each player has their own saved games and choices, under their present name', async ({ page }) => {
  await openWith(page, 'memory');
  await radio(page, 'Hard').check();
  await button(page, 'Start').click();
  await card(page, 0).click();

  await addPlayer(page, '<b>Ben</b>', 'Owl');
  await page.goto('./#/memory');
  await expect(radio(page, 'Easy')).toBeChecked();

  await page.goto('./#/players');
  await button(page, 'Edit Ada').click();
  await expect(radio(page, 'Fox')).toBeChecked();
  await field(page).fill(' ');
  await button(page, 'Save').click();
  await expect(page.getByRole('alert')).toHaveText('Type your name first.');
  await expectAccessible(page);
  await field(page).fill('Adele');
  await radio(page, 'Frog').check();
  await confirmComposition(page);
  expect((await storedRows(page, 'profiles')).map(({ name }) => name)).toContain('Ada');
  await field(page).press('Enter');
  await expect(button(page, 'Adele')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Adele').click();
  await expect(who(page)).toHaveText('Adele');

  await page.goto('./#/memory');
  await expect(faceDown(page)).toHaveCount(15);
  await expect(page.locator('.seat')).toContainText('Adele');
  await expect(page.locator('.seat use')).toHaveAttribute('href', /frog$/);
});

test('five wrong answers each bring a new sum, then close the gate and go back', async ({ page }) => {
  await openWith(page, 'settings');
  await page.locator('[href="#/grown-ups"]').click();
  const answers = gate(page).getByRole('group').getByRole('button');
  await expect(answers).toHaveCount(9);
  await expectAccessible(page);
  let last;
  for (let tries = 0; tries < 5; tries++) {
    const question = await gate(page).getByText('What is').textContent();
    expect(question).not.toBe(last);
    last = question;
    await answers
      .filter({ hasNotText: await gateAnswer(page) })
      .first()
      .click();
  }
  await expect(page).toHaveURL(/#\/settings$/);
  await expect(gate(page)).toHaveCount(0);
});

test('the gate is asked on every entry, and a bookmark of it closes to home', async ({ page, context }) => {
  await openWith(page, 'memory');
  await button(page, 'How to play').click();
  await page.getByRole('link', { name: 'For grown-ups' }).click();
  await passGate(page);
  await expect(button(page, 'Delete Ada')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Home' }).click();
  await expect(who(page)).toBeVisible();
  await page.goBack();
  await expect(gate(page)).toBeVisible();
  await expect(button(page, 'Delete Ada')).toHaveCount(0);

  const bookmark = await context.newPage();
  await bookmark.goto('./#/grown-ups');
  await button(bookmark, 'Close').click();
  await expect(who(bookmark)).toBeVisible();

  // As in a browser without the Navigation API.
  await page.evaluate(() => delete window.navigation);
  await button(page, 'Close').click();
  await expect(who(page)).toBeVisible();
});

test('a hidden game leaves home and its route, until it is shown again', async ({ page }) => {
  await openWith(page, '');
  const tile = page.getByRole('link', { name: 'Stake' });
  for (const isShown of [false, true]) {
    await enterGrownUps(page);
    await page.getByRole('checkbox', { name: 'Stake' }).setChecked(isShown);
    await expect
      .poll(() => storedRows(page, 'profiles'))
      .toMatchObject([{ hiddenGames: { stake: !isShown } }]);
    await page.goto(isShown ? './#/' : './#/stake');
    await page.reload();
    await expect(who(page)).toBeVisible();
    await expect(tile).toHaveCount(Number(isShown));
  }
});

test('a fixed level holds in a saved match, in play, for Play again and in the setup', async ({ page }) => {
  await openWith(page, 'grown-ups', { saves: [lastPair([ADA], 'insane').save] });
  await passGate(page);
  await expect(page.getByRole('heading', { name: 'Memory level' })).toBeVisible();
  await radio(page, 'Easy').check();

  await page.goto('./#/memory');
  await expect(button(page, 'Level: Easy, set by a grown-up')).toBeDisabled();
  while (await move(page));
  await button(page, 'Play again').click();
  await expect(faceDown(page)).toHaveCount(8);
  await button(page, 'New game').click();
  await button(page, 'Yes, start again').click();
  await expect(radio(page, 'Easy')).toBeChecked();
  await expect(radio(page, 'Insane')).toBeDisabled();

  await enterGrownUps(page);
  await radio(page.getByRole('group', { name: 'Memory level for Ada' }), 'Any').check();
  await page.goto('./#/memory');
  await expect(button(page, 'Start')).toBeVisible();
  await expect(radio(page, 'Insane')).toBeEnabled();
});

test('a fixed level holds for a friend too, the easier of two wins, and a match at another is dealt again', async ({
  page,
}) => {
  const ben = profile('ben', 'Ben', { createdAt: ADA.createdAt + 1, fixedLevels: { memory: 'medium' } });
  await openWith(page, 'memory', { profiles: [ADA, ben] });
  await radio(page, 'Insane').check();
  await radio(page, 'Friend').check();
  await radio(page, 'Ben').check();
  await button(page, 'Start').click();
  await expect(faceDown(page)).toHaveCount(12);
  await card(page, 0).click();

  async function returnWith(name, level) {
    await enterGrownUps(page);
    await page
      .getByRole('group', { name: `Memory level for ${name}` })
      .getByRole('radio', { name: level })
      .check();
    await page.goto('./#/memory');
  }
  await returnWith('Ada', 'Hard');
  await expect(faceDown(page)).toHaveCount(11);
  await returnWith('Ben', 'Insane');
  await expect(faceDown(page)).toHaveCount(16);
  await expect(match(page)).toContainText('Ben');
  expect(await storedRows(page, 'results')).toMatchObject([
    { ending: 'abandoned', variant: 'friend-medium' },
  ]);
});

test("a friend's record gets the game; deleting them needs their name and leaves a guest", async ({
  page,
}) => {
  const profiles = [profile('ben', 'Ben'), profile('zoe', 'Zoe Ann')];
  const { save, finish } = lastPair(profiles);
  await openWith(page, 'memory', { profiles, saves: [save] });
  await finish(page);
  await button(page, 'Play again').click();
  await reach(page, 'choosing');
  expect((await storedRows(page, 'totals')).map(({ contests }) => contests)).toEqual([1, 1]);

  await enterGrownUps(page);
  await button(page, 'Delete Zoe Ann').click();
  await expect(page.getByRole('dialog')).toContainText(
    'No recorded games will go. 1 game shared with another player will stay',
  );
  await confirmDelete(page, 'Ben');
  await expect(page.getByRole('alert')).toContainText('Nothing was deleted');
  await expectAccessible(page);
  await field(page).fill('zoe  ann ');
  await confirmComposition(page);
  expect(await storedRows(page, 'profiles')).toHaveLength(2);
  await field(page).press('Enter');
  await expect(page.getByRole('status')).toHaveText('Zoe Ann has been deleted.');
  await expectClearToast(page);
  await expect(button(page, 'Delete Zoe Ann')).toHaveCount(0);
  for (const store of ['profiles', 'results', 'saves', 'totals']) {
    const rows = await storedRows(page, store);
    expect(rows, store).toHaveLength(1);
    expect(JSON.stringify(rows), store).not.toContain('Zoe');
  }
  await page.goto('./#/memory');
  await expect(match(page)).toContainText('Guest');
});

test('no two players get the same name and avatar, and a pair that has them can be edited apart', async ({
  page,
}) => {
  await openWith(page, 'players', { profiles: [profile('one', 'Ada'), profile('two', 'Ada')] });
  await button(page, 'Add a player').click();
  await field(page).fill('ADA ');
  await radio(page, 'Fox').check();
  await button(page, "Let's play").click();
  await expect(page.getByRole('alert')).toContainText('has that name and avatar already');
  await expect(field(page)).toHaveValue('ADA ');
  await button(page, 'Close').click();

  await button(page, 'Edit Ada').last().click();
  await radio(page, 'Owl').check();
  await button(page, 'Save').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await button(page, 'Edit Ada').first().click();
  await radio(page, 'Owl').check();
  await button(page, 'Save').click();
  await expect(page.getByRole('alert')).toContainText('already');
  expect((await storedRows(page, 'profiles')).map(({ avatar }) => avatar)).toEqual(['fox', 'owl']);
});

test('a failed delete says so, and deleting the last player returns to the first visit', async ({ page }) => {
  await openWith(page, 'grown-ups');
  await passGate(page);
  await button(page, 'Delete Ada').click();
  await page.evaluate(() => {
    const remove = IDBObjectStore.prototype.delete;
    window.mendStorage = () => (IDBObjectStore.prototype.delete = remove);
    IDBObjectStore.prototype.delete = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await confirmDelete(page, 'Ada');
  await expect(page.getByRole('alert')).toContainText('Nothing was deleted, because storage');
  expect(await storedRows(page, 'profiles')).toHaveLength(1);

  await page.evaluate(() => void window.mendStorage());
  await confirmDelete(page, 'Ada');
  await expect(page.locator('#welcome')).toBeVisible();
  await page.locator('#welcome').getByRole('textbox').fill('Cat');
  await radio(page, 'Cat').check();
  await button(page, "Let's play").click();
  await expect(who(page)).toHaveText('Cat');
});

test("a grown-up sets a child's tables and time limit, for Practice and the Array Game alike", async ({
  page,
}) => {
  await openWith(page, 'grown-ups');
  await passGate(page);
  await button(page, 'Times tables for Ada').click();
  await page.getByRole('checkbox', { name: '7 times table' }).check();
  await radio(page, 'No limit').check();
  await expectAccessible(page);
  await expect
    .poll(() => storedRows(page, 'profiles'))
    .toMatchObject([{ learning: { tables: [7], answerSeconds: null } }]);

  for (const game of ['practice', 'array']) {
    await page.goto(`./#/${game}`);
    if (game === 'array') await page.getByText('More choices').click();
    await expect(page.getByRole('checkbox', { name: '7 times table' })).toBeChecked();
    await expect(page.getByRole('checkbox', { name: '8 times table' })).toBeDisabled();
  }
});
