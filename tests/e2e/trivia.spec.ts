import { readFileSync } from 'node:fs';
import { profile } from '../backup/samples.ts';
import { button, expect, match, radio, reach, resultsStored, said, storedRows, test } from './app.ts';
import { expectAccessible } from './axe.ts';
import { passGate } from './gate.ts';
import { ADA, openWith } from './planted.ts';
import { options } from './players/trivia.ts';
import { expectTidy } from './tidy.ts';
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
const showFiles = (page) => page.getByText('More: decks and score files').click();
const speaking = (page) => page.evaluate(() => window.speaking);

const TOT = profile('tot', 'Tot', { age: 'under-5' });
const BO = profile('bo', 'Bo', { age: '5-to-7' });

/** Gives the device these voices, and notes what they have been asked to say. */
function fakeVoices(page, voices) {
  return page.addInitScript((all) => {
    Object.assign(window, { voices: all, speaking: [] });
    window.SpeechSynthesisUtterance = function (words) {
      this.text = words;
    };
    speechSynthesis.getVoices = () => window.voices;
    speechSynthesis.speak = ({ voice, text }) => text && window.speaking.push(`${voice.name}: ${text}`);
    speechSynthesis.cancel = () => (window.speaking = []);
  }, voices);
}
const ENGLISH = { name: 'Local', lang: 'en-US', localService: true };

function openWithDecks(page, decks = [pair], profiles = [ADA]) {
  return openWith(page, 'trivia', { profiles, stores: { decks: decks.map((deck) => [deck.id, deck]) } });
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
  await openWithDecks(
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
  await openWithDecks(page);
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
  await button(page, 'Retry missed').click();
  await expect(said(page)).toContainText('Question 1 of 1');
  await option(page, 'Yes').click();
  await button(page, 'Next').click();
  await button(page, 'Play again').click();
  await expect(said(page)).toContainText('Question 1 of 2');
  expect(await storedRows(page, 'scores')).toMatchObject([{ deck: pair.category, total: 2 }]);
});

test('scores are saved to a file, and loaded without doubling', async ({ page }) => {
  await openWithDecks(page);
  const load = (file) => page.getByLabel('Load scores').setInputFiles(file);
  await expect(page.getByRole('link', { name: 'Add decks' })).toBeHidden();
  await showFiles(page);
  await expect(page.getByRole('link', { name: 'Add decks' })).toBeVisible();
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
  await showFiles(page);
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

  await openWithDecks(page);
  await fill(readFileSync(FROZEN, 'utf8'));
  await showFiles(page);
  await button(page, 'Link a file').click();
  await expect(scoreRows(page)).toHaveCount(2);
  await playPair(page);
  await expect.poll(contents).toContain(pair.category);

  await page.goto('./#/');
  await expect(match(page)).toHaveCount(0);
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
  await fakeVoices(page, [{ name: 'Cloud', lang: 'en-GB', localService: false }]);
  await openWithDecks(page);
  await page.route('**/decks/*', (route) => route.abort());
  await button(page, 'Start').click();
  await expect(page.getByRole('alert')).toContainText('could not be opened');
  await radio(page, pair.category).check();
  await expect(page.getByRole('alert')).toHaveCount(0);

  await startPair(page);
  await expect(button(page, 'Read aloud')).toHaveCount(0);
  await page.evaluate((voice) => {
    window.voices.push(voice);
    speechSynthesis.dispatchEvent(new Event('voiceschanged'));
  }, ENGLISH);
  await button(page, 'Read aloud').click();
  await expect
    .poll(async () => (await speaking(page)).join(' '))
    .toMatch(/^Local: Question 1 of 2\. Local: \w+\? Local: A: \w+\. Local: B: \w+\.$/);
  await option(page, 'Yes').click();
  await expect.poll(() => speaking(page)).toEqual(["Local: That's right!", 'Local: It <i>is</i> so.']);
  await page.getByRole('link', { name: 'Home' }).click();
  await expect.poll(() => speaking(page)).toEqual([]);
});

test('a child under five plays five easy picture questions by ear and eye', async ({ page }) => {
  await fakeVoices(page, [ENGLISH]);
  await openWith(page, 'trivia', { profiles: [TOT] });
  await expect.poll(() => storedRows(page, 'saves')).toHaveLength(1);
  const [{ state }] = await storedRows(page, 'saves');
  expect(state.round.deckId).toMatch(/^picture-/);
  expect(state.questions.map(({ level }) => level)).toEqual([1, 1, 1, 1, 1]);

  const [{ question, answer, explanation, options: texts }] = state.questions;
  await expect.poll(() => speaking(page)).toEqual([`Local: ${question}`]);
  await page.evaluate(() => speechSynthesis.cancel());
  await button(page, 'Say it again').click();
  await expect.poll(() => speaking(page)).toEqual([`Local: ${question}`]);
  await expect(options(page).locator('use').first()).toBeVisible();
  await expect(options(page)).toHaveText(texts.map(() => /^[A-H] $/));
  await expect(page.locator('.question-card .robo')).toHaveCount(0);
  await expectAccessible(page);
  await expectTidy(page, 'pictures');

  await page.getByRole('img', { name: texts.find((text) => text !== answer), exact: true }).click();
  await expect(option(page, answer)).toHaveAccessibleName(/the right answer/);
  await expect
    .poll(() => speaking(page))
    .toEqual(['Good try! Here it is.', answer, explanation].map((words) => `Local: ${words}`));
  await expectAccessible(page);
});

test('a long question in French scrolls above its options, and only a French voice reads it', async ({
  page,
}) => {
  const question = `Lis :\n${'Le chat dort sur le tapis. '.repeat(60)}`;
  const picture = { image: 'builtin:cat', description: 'Un chat' };
  const questions = [
    { question, picture, options: ['Un\ndeux', 'Trois', 'Quatre', 'Cinq'], answer: 'Trois', keepOrder: true },
  ];
  await fakeVoices(page, [ENGLISH]);
  await openWithDecks(page, [{ ...pair, version: 2, language: 'fr', questions }], [BO]);
  await radio(page, pair.category).check();
  await expect(radio(page, 'Level 2')).toHaveCount(0);
  await button(page, 'Start').click();

  async function expectFrench() {
    await expect(page.getByRole('img', { name: 'Un chat' })).toBeVisible();
    await expect(page.locator('[lang=fr] h2')).toContainText('Lis :');
    for (const each of await options(page).all()) await expect(each).toBeInViewport({ ratio: 1 });
    expect(await options(page).first().locator('[lang=fr]').innerText()).toBe('Un\ndeux');
  }
  await expectFrench();
  await expect(said(page)).toContainText('Un chat Lis :');
  await expect.poll(() => speaking(page)).toEqual(['Local: Question 1 of 1.']);
  await page.evaluate(() => {
    window.voices.push({ name: 'Amélie', lang: 'fr-CA', localService: true });
    speechSynthesis.dispatchEvent(new Event('voiceschanged'));
  });
  await expect.poll(() => speaking(page)).toContain(`Amélie: ${question}`);
  await option(page, 'Cinq').click();
  await expect.poll(() => speaking(page)).toEqual(['Local: Not quite. The answer is B.', 'Amélie: Trois']);
  await button(page, 'Next').click();
  await resultsStored(page, 1);

  // Practice begins with the miss.
  await page.goto('./#/practice');
  await radio(page, 'Trivia').check();
  await button(page, 'Start').click();
  await expectFrench();
  await expect.poll(() => speaking(page)).toEqual([expect.stringMatching(/^Local: /), `Amélie: ${question}`]);
  await expect.poll(() => storedRows(page, 'saves')).toHaveLength(1);
  const [{ state }] = await storedRows(page, 'saves');
  expect(state.cards.slice(1).map((card) => card.question.level)).toEqual(Array(9).fill(2));
  expect(state.cards.filter(({ item }) => item.includes('picture-'))).toEqual([]);
});

test('many options, long ones and verses all stay in view under a long question', async ({ page }) => {
  const question = 'A farmer has a long field, with a stream down one side. '.repeat(12);
  const questions = [
    [8, 'Build a fence beside the old road, way'],
    [4, 'Build a fence beside the old road, and ask a neighbour to help with a ditch by the stream, way'],
    [4, 'Roses are red\nViolets are blue\nSugar is sweet\nAnd so is'],
  ].map(([count, words]) => {
    const choices = Array.from({ length: count }, (_, at) => `${words} ${at}`);
    return { question, options: choices, answer: choices[0] };
  });
  await openWithDecks(page, [{ ...pair, questions }]);
  await startPair(page);
  for (const number of [1, 2, 3]) {
    await expect(said(page)).toContainText(`Question ${number} of 3`);
    for (const [width, height] of [
      [640, 360],
      [360, 640],
    ]) {
      await page.setViewportSize({ width, height });
      await expect(options(page).last()).toBeInViewport({ ratio: 1 });
    }
    await options(page).last().click();
    await button(page, 'Next').click();
  }
});

test('three take turns, each at their own level, and a grown-up fixes the level of one', async ({ page }) => {
  const questions = [1, 1, 2, 2, 3, 3].map((level, index) => ({
    question: `Level ${level}, number ${index}?`,
    level,
    options: ['Yes', 'No'],
    answer: 'Yes',
  }));
  const within = (group, name) => radio(page.getByRole('group', { name: group }), name);
  await fakeVoices(page, [ENGLISH]);
  await openWithDecks(page, [{ ...pair, version: 2, questions }], [ADA, BO, TOT]);
  await radio(page, pair.category).check();
  await radio(page, 'Friend').check();
  await within('Which friend?', 'Bo').check();
  await button(page, 'One more player').click();
  await expect(within('Player 3', 'Tot')).toBeChecked();
  await expect(within('Level for Ada', 'All levels')).toBeChecked();
  await expect(within('Level for Bo', 'Level 2')).toBeChecked();
  await expect(within('Level for Tot', 'Level 3')).toHaveCount(0);
  await within('Level for Ada', 'Level 3').check();
  await expectAccessible(page);
  await button(page, 'Start').click();

  async function answer(name, level, words) {
    await expect(said(page)).toContainText(`Your turn, ${name}!`);
    await expect(page.locator('.seat.playing')).toContainText(name);
    await expect(asked(page)).toContainText(`Level ${level}`);
    // Ada reads for herself.
    await expect
      .poll(async () => (await speaking(page))[0])
      .toBe(name === 'Ada' ? undefined : `Local: Your turn, ${name}!`);
    await option(page, words).click();
    await button(page, 'Next').click();
  }
  for (const tots of ['Yes', 'No']) {
    await answer('Ada', 3, 'Yes');
    await answer('Bo', 2, 'Yes');
    await answer('Tot', 1, tots);
  }
  await expect(page.getByRole('heading', { name: 'Ada and Bo share the win!' })).toBeVisible();
  await expectAccessible(page);
  const tallies = async () => (await storedRows(page, 'totals')).map(({ variants }) => variants.pair);
  await expect.poll(tallies).toMatchObject([2, 2, 1].map((right) => ({ asked: 2, right, best: right })));

  await button(page, 'Retry missed').click();
  await answer('Tot', 1, 'Yes');
  await button(page, 'Play again').click();
  // Who starts goes round, with the retry counted.
  await expect(said(page)).toContainText('Your turn, Tot!');
  await expect.poll(async () => (await storedRows(page, 'saves'))[0]?.state.shares).toEqual([2, 2, 2]);

  await page.goto('./#/grown-ups');
  await passGate(page);
  await within(/Trivia.*Bo/, 'Level 3').check();
  await expect
    .poll(() => storedRows(page, 'profiles'))
    .toMatchObject([{}, { fixedLevels: { trivia: '3' } }, {}]);
  await page.goto('./#/trivia');
  const levels = async () =>
    (await storedRows(page, 'saves'))[0]?.state.round.contestants.map(({ level }) => level);
  await expect.poll(levels).toEqual([3, 3, 1]);
  await button(page, 'New game').click();
  await button(page, 'Yes, start again').click();
  await expect(within('level for Bo', 'Level 2')).toBeDisabled();
  await expect(within('Level for Ada', 'Level 3')).toBeChecked();
});

test('Play on a deck asks before it leaves the round of another', async ({ page }) => {
  const play = async (name) => {
    await page.goto('./#/decks');
    await page.getByRole('button', { name: `Play ${name}` }).click();
  };
  await openWithDecks(page);
  await startPair(page);
  await option(page, 'Yes').click();
  await play('Space');
  await button(page, `Go on with “${pair.category}”`).click();
  await button(page, 'Next').click();
  await play(pair.category);
  await expect(said(page)).toContainText('Question 2 of 2');
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await play('Space');
  await button(page, 'Start “Space”').click();
  await expect(page.locator('.score')).toContainText(/Space.*Question 1 of 10/);
  await expect
    .poll(() => storedRows(page, 'results'))
    .toMatchObject([{ variant: 'pair', ending: 'abandoned', seats: [{ answers: [{ right: true }] }] }]);
  await button(page, 'New game').click();
  await button(page, 'Yes, start again').click();
  await expect(radio(page, 'Space')).toBeChecked();
});
