import { seedRandom } from '../../machines/shared/random.ts';
import { drawSum } from '../../src/profiles/gate-sum.ts';
import { GAMES } from '../games.ts';
import { chooser } from '../machines/table.ts';
import { expect, fixSeed, match, resultsStored, storedRows, storeRows } from './app.ts';
import { inEachFold } from './folds.ts';
import { openLink, openParcel } from './parcels.ts';
import { wordsIn } from './words.ts';

// A walk through every screen in any language. It calls `look` with the name of each.

const SEED = 5;
const CHALLENGED = ['array', 'memory', 'trivia'];
const SHORT_MATCHES = { array: { minutes: '1' }, pig: { goal: 30 } };

/** Passes the first visit by hand. From the next launch on, the player's matches are short. */
export async function beginTour(page, tag, name, look = async () => {}) {
  const { named } = wordsIn(tag);
  await fixSeed(page, SEED);
  await page.clock.install();
  await page.goto('./');
  await named(page, 'button', "Let's play").click();
  await page.getByRole('alert').waitFor();
  await look('the first visit');
  await named(page, 'textbox', 'Name').fill(name);
  await named(page, 'radio', 'Fox').check();
  await named(page, 'textbox', 'Name').press('Enter');
  await expect(page.locator('#welcome')).toHaveCount(0);
  const [profile] = await storedRows(page, 'profiles');
  await storeRows(page, 'profiles', [[profile.id, { ...profile, choices: SHORT_MATCHES }]]);
}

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

/** Runs in the page: the match's state, or nothing once its ending shows. */
const stateInPlay = () =>
  !document.querySelector('.finale, .prize') && document.querySelector('[data-game]').dataset.state;

/** Plays to the end, which makes this many results, and calls `onState` the first time that it meets each state. */
export async function playAtRandom(page, results, onState = async () => {}) {
  const below = chooser(SEED);
  const met = new Set();
  await match(page).waitFor();
  for (let state; (state = await page.evaluate(stateInPlay));) {
    if (!met.has(state)) await onState(state);
    met.add(state);
    await page.evaluate(pressAtRandom, below(1000));
    await page.clock.runFor(10_000);
  }
  // An ending takes no taps or keys at first.
  await page.clock.runFor(10_000);
  // A clock that was wound on leaves a save in the queue for each of its seconds.
  await resultsStored(page, results, { timeout: 90_000 });
}

export async function tourGames(page, tag, look) {
  const { named } = wordsIn(tag);
  async function openAndClose(english) {
    await named(page, 'button', english).click();
    await page.getByRole('dialog').locator('li').first().waitFor();
    await look(english);
    await page.keyboard.press('Escape');
  }

  for (const [played, game] of GAMES.entries()) {
    await page.goto(`./#/${game}`);
    await named(page, 'button', 'Start').waitFor();
    for (const summary of await page.locator('summary').all()) await summary.click();
    await look(`${game}'s setup`);
    await openAndClose('How to play');
    await named(page, 'button', 'Start').click();
    await playAtRandom(page, played + 1, (state) => look(`${game}, ${state}`));
    // Its extras load on demand.
    await page.locator('.parcel-label').waitFor();
    if (CHALLENGED.includes(game)) await named(page, 'button', 'Challenge a friend').waitFor();
    await look(`${game}'s ending`);
    await page.keyboard.press('Escape');
    await openAndClose('Leaderboard');
  }

  await page.goto('./#/stats');
  await inEachFold(page, () => look('Progress'));

  await page.goto('./#/dice');
  await page.locator('.dice-choice').click();
  await look('which rolls');
  await page.keyboard.press('Escape');
  await page.locator('.dice-roll button').last().click();
  for (const view of await page.locator('.dice-views input').all()) {
    await view.check();
    await look('Dice');
  }
}

export async function tourPages(page, tag, look) {
  const { named, words } = wordsIn(tag);
  const choose = (label, text) =>
    page.getByLabel(words(label)).setInputFiles({ name: 'حيوانات', mimeType: '', buffer: Buffer.from(text) });
  const visit = async (route, title) => {
    await page.goto(`./#/${route}`);
    await page.locator('h1', { hasText: words(title) }).waitFor();
    await look(route);
  };
  await visit('', 'Pocket Playroom');
  await visit('toys', 'Toy box');
  await visit('about', 'About');
  await visit('players', "Who's playing?");
  await named(page, 'button', 'Add a player').click();
  await named(page, 'button', 'More avatars').click();
  await named(page, 'radio', 'Unicorn').waitFor();
  await look('a new player');

  await visit('settings', 'Settings');
  await choose('Restore a backup', '[]');
  await page.getByRole('alert').waitFor();

  await page.goto('./#/decks');
  await choose('Choose files', 'Question,A,B,Answer\nمن؟,بقرة,حصان,بقرة\nماذا؟,قط,كلب,\n');
  await named(page, 'button', 'Add deck').waitFor();
  await look('preview');
  await named(page, 'button', 'Add deck').click();
  await named(page, 'button', 'Edit {name}').filter({ visible: true }).first().click();
  await look('editor');

  await visit('grown-ups', 'Grown-ups');
  const [{ factors }] = drawSum(seedRandom(SEED));
  await page.getByRole('button', { name: String(factors[0] * factors[1]) }).click();
  await page.getByRole('checkbox').first().waitFor();
  await look('past the gate');

  await visit('class', 'Class view');
  await named(page, 'button', 'Set a task').click();
  await page.getByRole('dialog').getByRole('checkbox').first().check();
  await look('a new task');
  await named(page.getByRole('dialog'), 'button', 'Set task').click();
  await named(page, 'button', 'Close task').waitFor();
  await look('a class with a task');
  await named(page, 'button', 'Send the class').click();
  const link = await named(page, 'textbox', 'Link').inputValue();
  await look('sending');

  await visit('scan', 'Scan');
  await openLink(page, link);
  await page.locator('[data-parcel]').waitFor();
  await look('a class arriving');
  await openParcel(page, { kind: 'challenge', body: { typed: 'A03-1C4-HKJ-H2P' } });
  await named(page, 'button', 'Start').waitFor();
  await look('a challenge');
  await page.goto('./#/');
  await page.locator('.task-card').waitFor();
  await look('home with a task');
}
