import { ROUND_MS } from '../../machines/practice/rules.ts';
import { arrive, button, expect, match, radio, reach, said, storedRows, test } from './app.ts';
import { expectAccessible } from './axe.ts';
import { factShown } from './players/practice.ts';
import { resumeWith } from './saved-match.ts';

async function type(page, product) {
  await expect(page.getByLabel('Product')).toBeFocused();
  await page.keyboard.type(String(product));
  await page.keyboard.press('Enter');
}

test('a round by keyboard: a miss shows its array, comes back, and reaches the map', async ({ page }) => {
  await arrive(page, 'practice');
  await expect(button(page, 'Start')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Start').press('Enter');
  await expect(said(page)).toHaveText('What is 1 × 1?');
  await type(page, 1);
  await expect(said(page)).toHaveText('Yes, 1 × 1 = 1. What is 1 × 2?');
  await expectAccessible(page);
  for (const size of [
    { width: 640, height: 360 },
    { width: 360, height: 640 },
  ]) {
    await page.setViewportSize(size);
    await expect.poll(() => page.evaluate(() => document.documentElement.scrollHeight)).toBe(size.height);
  }

  await type(page, 3);
  await expect(said(page)).toHaveText('Not 3. Count the rows: 1 × 2 = 2. It will come back soon.');
  await expect(page.locator('.array-picture i')).toHaveCount(2);
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await type(page, 4);
  await expect(said(page)).toContainText('What is 1 × 5?');
  await type(page, 5);
  await expect(said(page)).toContainText('What is 1 × 2?');

  // Its two minutes run out unseen, and the open question can still be answered.
  const saved = async () => (await storedRows(page, 'saves'))[0].state;
  await expect.poll(async () => (await saved()).answers.length).toBe(4);
  await resumeWith(page, { playedMs: ROUND_MS - 1 });
  await expect.poll(async () => (await saved()).playedMs).toBe(ROUND_MS);
  expect(await factShown(page)).toEqual([1, 2]);
  await expect(match(page)).not.toContainText(/\d:\d\d/);
  await type(page, 2);
  await expect(said(page)).toHaveText('Well practised!');
  await expect(page.locator('.finale')).toContainText(
    'You got 3 of 4 right first time.You put 1 tricky one right.',
  );
  await expect(page.getByRole('link', { name: 'See your progress' })).toHaveAttribute('href', '#/stats');
  await expectAccessible(page);

  // The next round is planned from this one's answers.
  await expect(button(page, 'Play again')).toBeFocused();
  await expect(button(page, 'Play again')).toBeEnabled();
  await page.keyboard.press('Enter');
  await expect(said(page)).toHaveText('What is 1 × 2?');
  expect(await storedRows(page, 'results')).toMatchObject([
    { ending: 'practised', seats: [{ outcome: 'completed' }] },
  ]);
  await page.goto('./#/stats');
  await expect(button(page, '2 × 1 = 2, learning')).toBeVisible();
  await expect(page.getByText('Worth another look: 1 × 2.')).toBeVisible();
});

test('a quiz starts once its deck can be fetched; a miss is explained, comes back, and leads the next round', async ({
  page,
}) => {
  await arrive(page, 'practice');
  await page.route('**/decks/*', (route) => route.abort());
  await radio(page, 'Trivia').check();
  await button(page, 'Start').click();
  await expect(page.getByRole('alert')).toContainText('could not be fetched');
  await page.unroute('**/decks/*');
  await button(page, 'Start').click();
  await expect.poll(async () => (await storedRows(page, 'saves')).length).toBe(1);
  const [{ state }] = await storedRows(page, 'saves');
  const questions = state.cards.map(({ question }) => question);
  const heading = page.locator('.question-card h2');

  async function reply({ question, options, answer }, isRight) {
    await expect(heading).toHaveText(question);
    await page.keyboard.press('abcd'[options.findIndex((option) => (option === answer) === isRight)]);
    await reach(page, 'reviewing');
  }

  await reply(questions[0], true);
  await button(page, 'Next').click();
  await reply(questions[1], false);
  await expect(page.locator('.question-why')).toHaveText(questions[1].explanation);
  await expect(said(page)).toContainText(`The answer is “${questions[1].answer}”.`);
  for (const index of [2, 3, 1]) {
    await button(page, 'Next').click();
    await reply(questions[index], true);
  }
  await button(page, 'Finish').click();
  await button(page, 'Play again').click();
  await expect(heading).toHaveText(questions[1].question);
});

test('a hidden quiz game is not played on from a save, nor by Play again', async ({ page, context }) => {
  await arrive(page, 'practice');
  const other = await context.newPage();
  await other.goto('./licences.txt');
  const hide = (...hiddenGames) =>
    other.evaluate(
      (games) => localStorage.setItem('pocket-playroom:settings', JSON.stringify({ hiddenGames: games })),
      hiddenGames,
    );
  async function answerOneQuestion() {
    await radio(page, 'Trivia').check();
    await button(page, 'Start').click();
    await page.locator('.question-card button').first().click();
    await reach(page, 'reviewing');
  }

  await answerOneQuestion();
  await expect.poll(async () => (await storedRows(page, 'saves'))[0]?.state.answers.length).toBe(1);
  await page.goto('./#/');
  await hide('trivia');
  await expect(page.getByRole('link', { name: /Trivia/ })).toHaveCount(0);
  await page.goto('./#/practice');
  await expect(said(page)).toHaveText('What is 1 × 1?');
  await expect(page.getByRole('status')).toContainText('put away');
  expect(await storedRows(page, 'results')).toMatchObject([
    { variant: 'quiz', ending: 'abandoned', seats: [{ answers: [{}] }] },
  ]);

  await type(page, 1);
  await button(page, 'Finish').click();
  await button(page, 'Play again').waitFor();
  await button(page, 'New game').click();
  await expect(button(page, 'Start')).toBeVisible();
  await expect(radio(page, 'Trivia')).toHaveCount(0);
  await hide();
  await answerOneQuestion();
  await button(page, 'Finish').click();
  await page.evaluate(() => addEventListener('storage', () => (window.hasHeard = true)));
  await hide('trivia');
  await page.waitForFunction(() => window.hasHeard);
  await button(page, 'Play again').click();
  await expect(said(page)).toContainText(/What is \d\s×\s\d/);
  expect(await storedRows(page, 'results')).toHaveLength(3);
});
