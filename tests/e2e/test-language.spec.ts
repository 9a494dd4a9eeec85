import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { seedRandom } from '../../machines/shared/random.ts';
import { drawSum } from '../../src/profiles/gate-sum.ts';
import { GAMES } from '../games.ts';
import { chooser } from '../machines/table.ts';
import { test as base, expect, fixSeed, match, serve, storedRows, storeRows } from './app.ts';
import { inEachFold } from './folds.ts';
import { openLink, openParcel } from './parcels.ts';
import { buildInTestLanguage, stretched } from './test-language.ts';
import { expectTidy, PHONE_VIEWS } from './tidy.ts';

// The app is built in a stretched right-to-left language, so any English on a screen has missed its catalogue.

const SEED = 5;
const SHORT_MATCHES = { array: { minutes: '1' }, pig: { goal: 30 } };
const VIEWS = PHONE_VIEWS.filter(({ fits }) => fits);

let folder;
let site;

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  server: async ({}, use) => {
    const server = await serve(site);
    await use(server);
    server.stop();
  },
});

test.use({ locale: 'he-IL' });
test.describe.configure({ mode: 'default' });
test.beforeAll(() => {
  folder = mkdtempSync(join(tmpdir(), 'playroom-language-'));
  site = buildInTestLanguage(folder);
});
test.afterAll(() => rmSync(folder, { recursive: true }));

/** Runs in the page, and notes every Latin word that is ever shown or announced. */
function listenForEnglish() {
  window.english = new Set();
  const ATTRIBUTES = ['aria-label', 'title', 'placeholder', 'alt'];
  const within = (node) => (node instanceof Element ? [node, ...node.querySelectorAll('*')] : []);
  new MutationObserver((changes) => {
    const changed = changes.flatMap(({ target, addedNodes }) => [
      target instanceof Text ? target.parentElement : target,
      ...[...addedNodes].flatMap(within),
    ]);
    const said = [...new Set(changed)]
      .filter((node) => node?.closest?.('title, #app'))
      .flatMap((element) => [
        ...ATTRIBUTES.map((name) => element.getAttribute(name) ?? ''),
        ...[...element.childNodes].map((node) => (node instanceof Text ? node.data : '')),
      ]);
    // A file's name is no word.
    for (const words of said)
      if (/[a-z]{2}/i.test(words.replace(/\S+\.(json|csv)/, ''))) window.english.add(words);
  }).observe(document, { subtree: true, childList: true, characterData: true, attributeFilter: ATTRIBUTES });
}

const named = (page, role, english) => page.getByRole(role, { name: stretched(english), exact: true });

test.beforeEach(async ({ page }) => {
  await page.addInitScript(listenForEnglish);
  await fixSeed(page, SEED);
  await page.clock.install();
  await page.goto('./');
  await named(page, 'button', "Let's play").click();
  await page.getByRole('alert').waitFor();
  await named(page, 'textbox', 'Name').fill('נועה');
  await named(page, 'radio', 'Fox').check();
  await named(page, 'button', "Let's play").click();
  await expect(page.locator('#welcome')).toHaveCount(0);
});

test.afterEach(async ({ page }) => expect(await page.evaluate(() => [...window.english])).toEqual([]));

/** Runs in the page: types a number wherever one is asked for, then presses the nth control of the match. */
function pressAtRandom(nth) {
  if (document.querySelector('.finale, .prize')) return;
  const agree = document.querySelector('dialog[open] > button');
  if (agree) return agree.click();
  for (const field of document.querySelectorAll('.board [type="text"]')) {
    field.value = '1';
    field.dispatchEvent(new InputEvent('input', { bubbles: true }));
  }
  const among = (selector) =>
    [...document.querySelectorAll(selector)].filter((one) => !one.matches('[aria-disabled]'));
  const [board, actions] = [among('.board button'), among('.actions > button')];
  const controls = nth % 2 && actions.length > 0 ? actions : board;
  controls[Math.floor(nth / 2) % controls.length]?.click();
}

async function openAndClose(page, english) {
  await named(page, 'button', english).click();
  await page.getByRole('dialog').locator('li').first().waitFor();
  await expectTidy(page, english, VIEWS);
  await page.keyboard.press('Escape');
}

test('every game is set up, played and recorded with no English, and so is Progress', async ({ page }) => {
  const below = chooser(SEED);
  const [profile] = await storedRows(page, 'profiles');
  await storeRows(page, 'profiles', [[profile.id, { ...profile, choices: SHORT_MATCHES }]]);
  await page.reload();
  for (const [played, game] of GAMES.entries()) {
    await page.goto(`./#/${game}`);
    await named(page, 'button', 'Start').waitFor();
    for (const summary of await page.locator('summary').all()) await summary.click();
    await expectTidy(page, `${game}'s setup`, VIEWS);
    await openAndClose(page, 'How to play');
    await named(page, 'button', 'Start').click();
    await match(page).waitFor();
    await expectTidy(page, game, VIEWS);

    while ((await storedRows(page, 'results')).length === played) {
      await page.evaluate(pressAtRandom, below(1000));
      await page.clock.runFor(10_000);
    }
    await expectTidy(page, `${game}'s ending`, VIEWS);
    await page.keyboard.press('Escape');
    await openAndClose(page, 'Leaderboard');
  }

  await page.goto('./#/stats');
  await inEachFold(page, () => expectTidy(page, 'Progress', VIEWS));

  await page.goto('./#/dice');
  await page.locator('.dice-choice').click();
  await expectTidy(page, 'which rolls', VIEWS);
  await page.keyboard.press('Escape');
  await page.locator('.dice-roll button').last().click();
  for (const view of await page.locator('.dice-views input').all()) {
    await view.check();
    await expectTidy(page, 'Dice', VIEWS);
  }
});

test('the pages hold no English, even where a file is refused', async ({ page }) => {
  const choose = (label, text) =>
    page
      .getByLabel(stretched(label))
      .setInputFiles({ name: 'א.csv', mimeType: '', buffer: Buffer.from(text) });
  const visit = async (route, title) => {
    await page.goto(`./#/${route}`);
    await page.locator('h1', { hasText: stretched(title) }).waitFor();
    await expectTidy(page, route, VIEWS);
  };
  await visit('', 'Pocket Playroom');
  await visit('about', 'About');
  await visit('players', "Who's playing?");
  await named(page, 'button', 'Add a player').click();
  await named(page, 'button', 'More avatars').click();
  await named(page, 'radio', 'Unicorn').waitFor();
  await expectTidy(page, 'a new player', VIEWS);

  await visit('settings', 'Settings');
  await choose('Restore a backup', '[]');
  await page.getByRole('alert').waitFor();

  await page.goto('./#/decks');
  await choose('Choose files', 'Question,A,B,Answer\nא,פרה,סוס,פרה\nד,ה,ו,\n');
  await named(page, 'button', 'Add deck').waitFor();
  await expectTidy(page, 'preview', VIEWS);
  await named(page, 'button', 'Add deck').click();
  await named(page, 'button', 'Edit \u2068א\u2069').click();
  await expectTidy(page, 'editor', VIEWS);

  await visit('grown-ups', 'Grown-ups');
  const [{ factors }] = drawSum(seedRandom(SEED));
  await page.getByRole('button', { name: String(factors[0] * factors[1]) }).click();
  await page.getByRole('checkbox').first().waitFor();
  await expectTidy(page, 'past the gate', VIEWS);

  await visit('class', 'Class view');
  await named(page, 'button', 'Set a task').click();
  await page.getByRole('dialog').getByRole('checkbox').first().check();
  await expectTidy(page, 'a new task', VIEWS);
  await named(page, 'button', 'Set task').click();
  await named(page, 'button', 'Close task').waitFor();
  await expectTidy(page, 'a class with a task', VIEWS);
  await named(page, 'button', 'Send the class').click();
  const link = await named(page, 'textbox', 'Link').inputValue();
  await expectTidy(page, 'sending', VIEWS);

  await visit('scan', 'Scan');
  await openLink(page, link);
  await page.locator('[data-parcel]').waitFor();
  await expectTidy(page, 'a class arriving', VIEWS);
  await openParcel(page, { kind: 'challenge', body: { typed: 'A03-1C4-HKJ-H2P' } });
  await named(page, 'button', 'Start').waitFor();
  await expectTidy(page, 'a challenge', VIEWS);
  await page.goto('./#/');
  await page.locator('.task-card').waitFor();
  await expectTidy(page, 'home with a task', VIEWS);
});

test('the layout mirrors, while a grid keeps its order and its arrow keys', async ({ page }) => {
  await page.goto('./#/array');
  await named(page, 'button', 'Start').click();
  const xOf = async (control) => (await control.boundingBox()).x;
  const [first, second] = [0, 1].map((square) => page.locator(`[data-square="${square}"]`));
  expect(await xOf(named(page, 'link', 'Home'))).toBeGreaterThan(await xOf(named(page, 'button', 'Mute')));
  expect(await xOf(first)).toBeLessThan(await xOf(second));
  await first.press('ArrowRight');
  await expect(second).toBeFocused();
});
