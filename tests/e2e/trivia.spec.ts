import { readFileSync } from 'node:fs';
import { arrive, button, expect, match, radio, reach, said, storedRows, storeRows, test } from './app.ts';
import { expectAccessible } from './axe.ts';
import { options } from './players/trivia.ts';
import { expectClearToast } from './toast.ts';

const FROZEN = 'tests/fixtures/formats/scores-v1.json';
const space = JSON.parse(readFileSync('public/decks/space.json', 'utf8'));
const pair = {
  id: 'pair',
  version: 1,
  updatedAt: 1,
  category: 'A <b>pair</b>',
  questions: ['One?', 'Two?'].map((question) => ({
    question,
    options: ['Yes', 'No'],
    answer: 'Yes',
    explanation: 'It <i>is</i> so.',
  })),
};

const asked = (page) => page.locator('.question-card h2');
const option = (page, words) => options(page).filter({ hasText: words });
const scoreRows = (page) => page.getByRole('table', { name: 'Best scores' }).locator('tbody tr');

async function arriveWithDecks(page, decks = [pair]) {
  await arrive(page);
  await storeRows(
    page,
    'decks',
    decks.map((deck) => [deck.id, deck]),
  );
  await page.goto('./#/trivia');
}

async function startPair(page) {
  await radio(page, pair.category).check();
  await button(page, 'Start').click();
  await reach(page, 'asking');
}

/** Answers each of two questions with its first option. */
async function answerTwo(page) {
  for (const number of [1, 2]) {
    await expect(said(page)).toContainText(`Question ${number} of 2`);
    await page.keyboard.press('a');
    await reach(page, 'feedback');
    await page.keyboard.press('Enter');
  }
  await reach(page, 'finished');
}

async function playPair(page) {
  await startPair(page);
  await answerTwo(page);
}

test('a round is played by keyboard alone, and its misses are retried', async ({ page }) => {
  await arriveWithDecks(
    page,
    [...'wxyz'].map((id) => ({ ...pair, id, category: `Deck ${id}` })),
  );
  await expect(page.getByRole('heading', { name: 'Welcome, Ada!' })).toBeVisible();
  await expect(radio(page, 'Space')).toHaveAccessibleDescription(`${space.questions.length} questions`);
  await page.keyboard.press('0');
  await expect(page.getByRole('alert')).toContainText('There is no deck 0');
  await page.keyboard.type('12');
  await expect(radio(page, 'Deck z')).toBeChecked();
  await page.keyboard.press('5');
  await expect(page.getByText('You chose Space: 10 questions')).toBeVisible();
  await page.keyboard.press('Enter');

  const seen = [];
  for (let number = 1; number <= 10; number++) {
    await expect(said(page)).toContainText(`Question ${number} of 10`);
    const wording = await asked(page).textContent();
    const { answer, explanation } = space.questions.find(({ question }) => question === wording);
    const right = (await options(page).locator('span').allTextContents()).indexOf(answer);
    const isRight = number > 2;
    await page.keyboard.press((number % 2 ? 'abcd' : 'ABCD')[isRight ? right : (right + 1) % 4]);
    const verdict = isRight ? "That's right!" : `Not quite. The answer is ${'ABCD'[right]}: ${answer}`;
    await expect(said(page)).toHaveText(`${verdict} ${explanation}`);
    await expect(page.locator('.score')).toContainText(`Score ${Math.max(0, number - 2)}`);
    seen.push(wording);
    await page.keyboard.press('Enter');
  }
  expect(new Set(seen).size).toBe(10);
  await expect(said(page)).toHaveText('You got 8 out of 10. Brilliant work!');
  await expect(page.locator('.trivia-misses li p')).toHaveText(seen.slice(0, 2));

  await expect(button(page, 'Retry missed')).toBeEnabled();
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Enter');
  await expect(said(page)).toContainText('Question 1 of 2');
  expect(seen.slice(0, 2)).toContain(await asked(page).textContent());
  await answerTwo(page);
  await button(page, 'New game').click();
  await expect(scoreRows(page)).toHaveText([/^AdaSpace8\/10.*20\d\d$/]);
});

test('stray keys and second answers change nothing, and a round outlives its deck', async ({ page }) => {
  await arriveWithDecks(page);
  await startPair(page);
  for (const key of ['c', 'Control+b', 'Alt+a', 'Meta+a']) await page.keyboard.press(key);
  await button(page, 'How to play').click();
  await page.keyboard.press('a');
  await expectAccessible(page);
  await button(page, 'Close').click();
  await expect(match(page)).toHaveAttribute('data-state', 'asking');

  const places = () =>
    options(page).evaluateAll((all) => all.map((one) => [one.offsetTop, one.offsetHeight]));
  const before = await places();
  await option(page, 'No').click();
  await option(page, 'Yes').click({ force: true });
  expect(await places()).toEqual(before);
  await page.reload();
  await expect(option(page, 'No')).toHaveAccessibleName(/your answer, not right/);
  await expect(option(page, 'Yes')).toHaveAccessibleName(/the right answer/);
  await expect(page.locator('.question-why')).toHaveText('It <i>is</i> so.');
  await expectAccessible(page);

  // The deck is deleted in mid-round.
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open('pocket-playroom').onsuccess = ({ target }) => {
          target.result.transaction('decks', 'readwrite').objectStore('decks').clear().onsuccess = resolve;
        };
      }),
  );
  await button(page, 'Next').click();
  await expect(said(page)).toContainText('Question 2 of 2');
  await option(page, 'Yes').click();
  await button(page, 'Next').click();
  await expectAccessible(page);
  await expect(said(page)).toContainText('You got 1 out of 2.');
  await button(page, 'Play again').click();
  await expect(said(page)).toContainText('Question 1 of 2');
  expect(await storedRows(page, 'scores')).toMatchObject([{ deck: pair.category, total: 2 }]);
});

test('scores are saved to a file, and loaded without doubling', async ({ page }) => {
  await arriveWithDecks(page);
  const load = (file) => page.getByLabel('Load scores').setInputFiles(file);
  await load({
    name: 'cut.json',
    mimeType: 'application/json',
    buffer: readFileSync(FROZEN).subarray(0, 99),
  });
  await expect(page.getByRole('alert')).toContainText('cut short');
  await load(FROZEN);
  await expect(scoreRows(page)).toHaveText([/^ZoëAnimals27\/30/, /^AdaSpace7\/10/]);
  await expectAccessible(page);

  await playPair(page);
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save scores').click()]);
  const { version, scores } = JSON.parse(readFileSync(await download.path(), 'utf8'));
  expect([version, scores.length]).toEqual([1, 3]);
  expect(Object.keys(scores[2])).toEqual(['id', 'name', 'deck', 'score', 'total', 'playedAt']);

  await button(page, 'New game').click();
  await load(await download.path());
  await expect(page.getByRole('status')).toContainText('here already');
  await expectClearToast(page);
  await expect(scoreRows(page)).toHaveCount(3);
});

test('a linked file is read on opening and added to, and left alone when damaged', async ({ page }) => {
  // A file in the origin's private file system stands in for the one that a player would pick.
  await page.addInitScript(() => {
    window.linked = async () =>
      (await navigator.storage.getDirectory()).getFileHandle('ours.json', { create: true });
    window.showOpenFilePicker = async () => [await window.linked()];
    FileSystemHandle.prototype.queryPermission = async () => sessionStorage.permission ?? 'prompt';
    FileSystemHandle.prototype.requestPermission = async () => (sessionStorage.permission = 'granted');
  });
  const contents = () =>
    page.evaluate(async () => (await (await window.linked()).getFile()).text()).catch(() => '');
  const fill = (words) =>
    page.evaluate(
      async (all) => new Blob([all]).stream().pipeTo(await (await window.linked()).createWritable()),
      words,
    );

  await arriveWithDecks(page);
  await fill(readFileSync(FROZEN, 'utf8'));
  await button(page, 'Link a file').click();
  await expect(scoreRows(page)).toHaveCount(2);
  await playPair(page);
  await expect.poll(contents).toContain(pair.category);

  await page.goto('./#/');
  const file = JSON.parse(await contents());
  expect(file.scores).toHaveLength(3);
  file.scores.push({ name: 'Sam', deck: 'Words', score: 1, total: 9, playedAt: '2026-01-02' });
  await fill(JSON.stringify(file));
  await page.evaluate(() => sessionStorage.clear());
  await page.reload();
  await page.goto('./#/trivia');
  await button(page, 'Allow').click();
  await expect(scoreRows(page)).toHaveCount(4);

  await fill('{"version": 1, "scores": [');
  await playPair(page);
  await expect(page.getByRole('alert')).toContainText('ours.json was left as it is');
  expect(await contents()).toBe('{"version": 1, "scores": [');
  await button(page, 'New game').click();
  await button(page, 'Unlink').click();
  await expect(button(page, 'Link a file')).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a deck out of reach says so; Read aloud waits for an offline voice, and stops on leaving', async ({
  page,
}) => {
  await page.addInitScript(() => {
    Object.assign(window, { voices: [{ name: 'Cloud', lang: 'en-GB', localService: false }], speaking: [] });
    window.SpeechSynthesisUtterance = function (words) {
      this.text = words;
    };
    speechSynthesis.getVoices = () => window.voices;
    speechSynthesis.speak = ({ voice, text }) => window.speaking.push(`${voice.name}: ${text}`);
    speechSynthesis.cancel = () => (window.speaking = []);
  });
  const speaking = () => page.evaluate(() => window.speaking);
  await arriveWithDecks(page);
  await page.route('**/decks/*', (route) => route.abort());
  await button(page, 'Start').click();
  await expect(page.getByRole('alert')).toContainText('could not be opened');
  await radio(page, pair.category).check();
  await expect(page.getByRole('alert')).toHaveCount(0);

  await startPair(page);
  await expect(button(page, 'Read aloud')).toHaveCount(0);
  await page.evaluate(() => {
    window.voices.push({ name: 'Local', lang: 'en-US', localService: true });
    speechSynthesis.dispatchEvent(new Event('voiceschanged'));
  });
  await button(page, 'Read aloud').click();
  await expect
    .poll(speaking)
    .toEqual([expect.stringMatching(/^Local: Question 1 of 2\. \w+\? A: \w+\. B: \w+\.$/)]);
  await option(page, 'Yes').click();
  await expect.poll(speaking).toEqual(["Local: That's right!", 'Local: It <i>is</i> so.']);
  await page.getByRole('link', { name: 'Home' }).click();
  await expect.poll(speaking).toEqual([]);
});
