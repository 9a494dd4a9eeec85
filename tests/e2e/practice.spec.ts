import { itemOf } from '../../machines/practice/cards.ts';
import { ROUND_MS } from '../../machines/practice/rules.ts';
import { factItem } from '../../machines/shared/items.ts';
import { range } from '../../machines/shared/list.ts';
import {
  button,
  expect,
  fixSeed,
  match,
  radio,
  reach,
  resultsStored,
  said,
  setHidden,
  storedRows,
  test,
} from './app.ts';
import { expectAccessible } from './axe.ts';
import { unfold } from './folds.ts';
import { ADA, openWith } from './planted.ts';
import { factShown } from './players/practice.ts';
import { resumeWith } from './saved-match.ts';
import { expectClearToast } from './toast.ts';

async function type(page, product) {
  await expect(page.getByLabel('Product')).toBeFocused();
  await page.keyboard.type(String(product));
  await page.keyboard.press('Enter');
}

const checkbox = (page, table) => page.getByRole('checkbox', { name: `${table} times table`, exact: true });
const saved = async (page) => (await storedRows(page, 'saves'))[0]?.state;

async function answerRightly(page) {
  const [a, b] = await factShown(page);
  await type(page, a * b);
  return [a, b];
}

/** Opens the setup with time standing still, to be wound by hand. */
async function openPaused(page, profile) {
  await page.clock.install({ time: 0 });
  await openWith(page, 'practice', { profiles: [{ ...ADA, ...profile }] });
  await button(page, 'Start').waitFor();
  await page.clock.pauseAt(60_000);
}

test('a round by keyboard: a miss shows its array, comes back, and reaches the map', async ({ page }) => {
  await openWith(page, 'practice');
  await expect(button(page, 'Start')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Start').press('Enter');
  const [a, b] = await answerRightly(page);
  await expect(said(page)).toContainText(`Yes, ${a} × ${b} = ${a * b}. What is `);
  await expect(page.getByRole('progressbar')).not.toHaveAttribute('aria-valuenow', '0');
  await expectAccessible(page);
  for (const size of [
    { width: 640, height: 360 },
    { width: 360, height: 640 },
  ]) {
    await page.setViewportSize(size);
    await expect.poll(() => page.evaluate(() => document.documentElement.scrollHeight)).toBe(size.height);
  }

  const missed = await factShown(page);
  const product = missed[0] * missed[1];
  const sum = `${missed.join(' × ')} = ${product}`;
  await type(page, 99);
  await expect(said(page)).toHaveText(`Not 99. Count the rows: ${sum}. It will come back soon.`);
  await expect(page.locator('.array-picture i')).toHaveCount(product);
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await answerRightly(page);
  await answerRightly(page);

  // Its two minutes run out unseen, and the open question can still be answered.
  await expect.poll(async () => (await saved(page))?.answers.length).toBe(4);
  await resumeWith(page, { playedMs: ROUND_MS - 1 });
  await expect.poll(async () => (await saved(page))?.playedMs).toBe(ROUND_MS);
  await expect(match(page)).not.toContainText(/\d:\d\d/);
  expect(await answerRightly(page)).toEqual(missed);
  await expect(said(page)).toHaveText(
    'Well practised! You got 3 of 4 right first time. You put 1 tricky one right.',
  );
  await expect(page.locator('.finale')).toContainText(`Worth another look${sum}`);
  await expect(page.getByRole('progressbar')).toHaveAttribute('aria-valuenow', '100');
  await expect(page.getByRole('link', { name: 'See your progress' })).toHaveAttribute('href', '#/stats');
  await expectAccessible(page);

  // The next round is planned from this one's answers.
  await expect(button(page, 'Play again')).toBeFocused();
  await expect(button(page, 'Play again')).toBeEnabled();
  await page.keyboard.press('Enter');
  await expect
    .poll(async () => (await saved(page))?.cards.slice(0, 3).map(itemOf))
    .toContain(factItem(...missed));
  expect(await storedRows(page, 'results')).toMatchObject([
    { ending: 'practised', seats: [{ outcome: 'completed' }] },
  ]);
  await page.goto('./#/stats');
  await unfold(page, 'Times tables');
  await expect(button(page, `${sum}, missed lately`)).toBeVisible();
  await expect(page.getByText(`Worth another look: 1 × ${product}.`)).toBeVisible();
});

test('ticked tables are remembered and asked, and a first try is timed in play time', async ({ page }) => {
  await openPaused(page);
  for (const table of range(11)) await expect(checkbox(page, table + 2)).toBeInViewport({ ratio: 1 });
  await checkbox(page, 7).check();
  await expect
    .poll(async () => (await storedRows(page, 'profiles'))[0].choices.practice?.tables)
    .toEqual([7]);
  await page.reload();
  await expect(checkbox(page, 7)).toBeChecked();
  await button(page, 'Start').click();
  await reach(page, 'asking');

  await page.clock.runFor(1350);
  expect(await answerRightly(page)).toContain(7);
  await page.clock.runFor(400);
  await setHidden(page, true);
  await page.clock.runFor(9000);
  await setHidden(page, false);
  await button(page, 'How to play').click();
  await expect(page.getByRole('dialog')).toContainText('The bee');
  await page.clock.runFor(9000);
  await button(page, 'Close').click();
  await page.clock.runFor(600);
  await expect.poll(async () => (await saved(page))?.stepMs).toBe(1000);
  await page.reload();
  await reach(page, 'asking');
  await page.clock.runFor(250);
  expect(await answerRightly(page)).toContain(7);
  await expect.poll(async () => (await saved(page))?.answers.map(({ ms }) => ms)).toEqual([1350, 1250]);
});

test('a right answer grows its plant, and the garden keeps it through a miss, a quiz and a reload', async ({
  page,
}) => {
  const bed = (name) => page.getByRole('img', { name, exact: true });
  const plants = () =>
    page
      .locator('.practice-pots svg > :first-child')
      .evaluateAll((all) => all.map((one) => one.getAttribute('href').split('#')[1]));
  await openWith(page, 'practice', { profiles: [{ ...ADA, age: '5-to-7' }] });
  await expect(bed('Bed 7: 0 in flower, 0 growing')).toBeVisible();
  for (const table of [2, 5, 10]) await expect(checkbox(page, table)).toBeChecked();
  await button(page, 'Start').click();
  await expect(page.locator('.hand svg')).toBeVisible();

  for (const grown of ['growth-1', 'growth-2', 'flower-1', undefined]) {
    await reach(page, 'asking');
    const cards = [
      [7, 3],
      [7, 4],
    ].map((factors) => ({ kind: 'fact', factors }));
    await resumeWith(page, { cards, queue: [0, 1], probe: [] });
    await type(page, grown ? 21 : 20);
    if (grown) await expect.poll(plants).toEqual([grown, 'growth-0']);
    await expect(page.locator('.hand')).toHaveCount(0);
    await button(page, 'Finish').click();
    await expect(
      bed(grown?.startsWith('growth') ? 'Bed 7: 0 in flower, 1 growing' : 'Bed 7: 1 in flower, 0 growing'),
    ).toBeVisible();
    if (grown) await button(page, 'Play again').click();
  }

  await button(page, 'New game').click();
  await radio(page, 'Trivia').check();
  await expect(bed('Bed 3: 1 in flower, 0 growing')).toBeVisible();
  await button(page, 'Start').click();
  await page.locator('.question-card button').first().click();
  await button(page, 'Finish').click();
  await resultsStored(page, 5);
  await page.reload();
  await expect(bed('Bed 3: 1 in flower, 0 growing')).toBeVisible();
});

test('each form of a fact names its field, and has a lesson that fits it', async ({ page }) => {
  await openWith(page, 'practice');
  await button(page, 'Start').click();
  const cards = [
    { kind: 'fact', factors: [7, 8], form: 'division' },
    { kind: 'fact', factors: [7, 9], form: 'missingFactor' },
    { kind: 'fact', factors: [7, 6] },
  ];
  await resumeWith(page, { cards, queue: [0, 1, 2], probe: [] });
  for (const [field, question, lesson, squares] of [
    ['Quotient', 'What is 56 ÷ 7?', 'Count the rows of 7 up to 56. So 56 ÷ 7 = 8.', 56],
    ['Missing factor', '7 times what makes 63?', 'Count the rows of 7 up to 63. So 7 × 9 = 63.', 63],
    ['Product', 'What is 7 × 6?', 'Add 7 × 5 and 7 × 1 to get 7 × 6 = 42.', 42],
  ]) {
    await expect(said(page)).toHaveText(question);
    await page.getByLabel(field).fill('1');
    await button(page, 'Check').click();
    await expect(said(page)).toContainText(lesson);
    await expect(page.locator('.array-picture i')).toHaveCount(squares);
    await button(page, 'Continue').click();
  }
});

test("Beat the clock keeps to a grown-up's tables and limit, pauses, and ends with a personal best", async ({
  page,
}) => {
  await openPaused(page, { learning: { tables: [8], answerSeconds: 10 } });
  await expect(checkbox(page, 8)).toBeChecked();
  await expect(checkbox(page, 7)).toBeDisabled();
  await radio(page, 'Beat the clock').check();
  await button(page, 'Start').click();
  const timer = page.getByRole('timer');
  await expect(timer).toHaveText('10');

  // An answer in mid-second leaves the next question its whole time, and no more.
  await page.clock.runFor(700);
  expect(await answerRightly(page)).toContain(8);
  await page.clock.runFor(1000 + 3000);
  await setHidden(page, true);
  await page.clock.runFor(60_000);
  await setHidden(page, false);
  const [a, b] = await factShown(page);
  await page.keyboard.type(String(a * b));
  await expect.poll(async () => (await saved(page))?.typed).toBe(String(a * b));
  await page.reload();
  await expect(timer).toHaveText('7');
  await page.clock.runFor(6999);
  await expect(timer).toHaveText('1');
  await page.clock.runFor(1);
  await expect(said(page)).toContainText('Yes,');

  await page.clock.runFor(1000 + 10_000);
  await expect(said(page)).toContainText('Time’s up');
  await page.clock.runFor(2000 + 22 * 12_000);
  await expect(said(page)).toContainText('You got 2 of 25 right. That is your first personal best.');
  await expect(page.locator('.finale')).toContainText('Worth another look');
  // A clock that was wound on leaves a save in the queue for each of its seconds.
  const behindEverySave = { timeout: 60_000 };
  await resultsStored(page, 1, behindEverySave);
  await page.clock.runFor(2000);
  await button(page, 'Play again').click();
  await expect(timer).toHaveText('10');
  await page.clock.runFor(25 * 12_000);
  await expect(said(page)).toContainText('You got 0 of 25 right. Your personal best is 2.');
  await resultsStored(page, 2, behindEverySave);
  await page.clock.resume();
  await expectAccessible(page);
  await button(page, 'Leaderboard').click();
  await expect(page.locator('.results li').last()).toContainText(
    /2 of 25.*Beat the clock \(10 s\): 8 times table/,
  );
});

test('a quiz starts once its deck can be fetched; a miss is explained, comes back, and leads the next round', async ({
  page,
}) => {
  await fixSeed(page, 1);
  await openWith(page, 'practice');
  await page.route('**/decks/*', (route) => route.abort());
  await radio(page, 'Trivia').check();
  await button(page, 'Start').click();
  await expect(page.getByRole('alert')).toContainText('could not be fetched');
  await page.unroute('**/decks/*');
  await button(page, 'Start').click();
  await expect.poll(async () => (await storedRows(page, 'saves')).length).toBe(1);
  const [{ state }] = await storedRows(page, 'saves');
  const questions = state.cards.map(({ question }) => question);
  // The right option is not always in the same place.
  expect(new Set(questions.map(({ options, answer }) => options.indexOf(answer))).size).toBeGreaterThan(1);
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
  await openWith(page, 'practice');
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
  await expect(page.getByRole('link', { name: /Trivia/ })).toBeVisible();
  await hide('trivia');
  await expect(page.getByRole('link', { name: /Trivia/ })).toHaveCount(0);
  await page.goto('./#/practice');
  await expect(said(page)).toHaveText(/^What is \d\s×\s\d\?/);
  await expect(page.getByRole('status')).toContainText('put away');
  await expectClearToast(page);
  expect(await storedRows(page, 'results')).toMatchObject([
    { variant: 'quiz', ending: 'abandoned', seats: [{ answers: [{}] }] },
  ]);

  await answerRightly(page);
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
