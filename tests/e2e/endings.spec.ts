import { arrayLogic } from '../../machines/array/logic.ts';
import { pigLogic } from '../../machines/pig/logic.ts';
import { practiceLogic } from '../../machines/practice/logic.ts';
import { ROUND_MS } from '../../machines/practice/rules.ts';
import { range } from '../../machines/shared/list.ts';
import { stakeLogic } from '../../machines/stake/logic.ts';
import { placeBet } from '../../machines/stake/rules.ts';
import { triviaLogic } from '../../machines/trivia/logic.ts';
import { roundOptions } from '../../machines/trivia/rules.ts';
import { save, seatOf } from '../backup/samples.ts';
import { computer, sitDown } from '../machines/table.ts';
import { button, expect, match, reach, resultsStored, storedRows, storeRows, test } from './app.ts';
import { expectAccessible } from './axe.ts';
import { unfold } from './folds.ts';
import { ADA, lastPair, openWith } from './planted.ts';
import { bet, cashOut } from './players/stake.ts';
import { aboutToRoll } from './saved-match.ts';

const SOLO = [seatOf(ADA)];
const saveOf = (game, state, version = 1) => save('planted', [ADA], { game, revision: 7, state, version });
const openOn = (page, game, state, version) =>
  openWith(page, game, { saves: [saveOf(game, state, version)] });
const dialog = (page) => page.getByRole('dialog');
const recorded = async (page) =>
  (await storedRows(page, 'results')).map(({ seats: [{ outcome, score }] }) => [outcome, score]);

/** Ten answers with one wrong, and the last still on show. */
function nineOfTen() {
  const questions = range(10).map((n) => ({ question: `${n}?`, options: ['yes', 'no'], answer: 'yes' }));
  const options = roundOptions('sums', { category: 'Sums', questions }, 'short', [{ level: 'all' }]);
  const table = sitDown(triviaLogic, triviaLogic.begin(options, SOLO, 1, 0));
  for (const asked of range(10)) {
    if (asked > 0) table.send({ type: 'NEXT' });
    table.send({
      type: 'CHOOSE',
      option: table.snapshot().context.shown.indexOf(asked === 3 ? 'no' : 'yes'),
    });
  }
  return table.snapshot().context;
}

/** One block has filled the grid, and its product is being asked. */
function filledGrid() {
  const rules = { seconds: null, asksProduct: true, sharedGrid: false, forfeitRule: true };
  const dealt = arrayLogic.begin({ ...rules, rows: 6, columns: 6, colours: ['teal'] }, SOLO, 1, 0);
  const table = sitDown(arrayLogic, { ...dealt, random: aboutToRoll(6, 6) });
  table.send({ type: 'ROLL' });
  table.settle();
  table.send({ type: 'DRAG', from: 0, to: 35 });
  table.send({ type: 'SUBMIT' });
  return table.snapshot().context;
}

/** Time is up, and the last answer is being explained. */
function lastLesson() {
  const cards = range(5).map((n) => ({ kind: 'fact', factors: [n + 2, 3] }));
  const table = sitDown(practiceLogic, practiceLogic.begin({ subject: 'facts', cards }, SOLO, 1, 0));
  table.send({ type: 'ANSWER', given: 6 });
  table.send({ type: 'TICK', ms: ROUND_MS });
  table.send({ type: 'ANSWER', given: 1 });
  return table.snapshot().context;
}

const aboutToLose = () => ({ ...stakeLogic.begin({}, SOLO, 1, 0), random: aboutToRoll(1, 2, 3, 4) });

async function stopTime(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
}

async function reloadAtEnding(page) {
  await resultsStored(page, 1);
  await page.reload();
  await expect(button(page, 'Play again')).toBeVisible();
  expect([(await storedRows(page, 'results')).length, await storedRows(page, 'saves')]).toEqual([1, []]);
}

test('New game after ten answers says that the round counts, and records it', async ({ page }) => {
  await openOn(page, 'trivia', nineOfTen(), triviaLogic.saveVersion);
  await button(page, 'New game').click();
  await expect(dialog(page)).toContainText(/This game is over, and it counts\..*9 of 10/);
  await expectAccessible(page);
  await button(page, 'Yes, start again').click();
  await expect(button(page, 'Start')).toBeVisible();
  await expect.poll(() => recorded(page)).toEqual([['completed', 9]]);
  expect(await storedRows(page, 'scores')).toHaveLength(1);
  await page.reload();
  await expect(button(page, 'Start')).toBeVisible();
});

for (const [game, decided, words, record] of [
  ['array', filledGrid, /counts as a win\.See the ending/, ['win', 36]],
  ['practice', lastLesson, /it counts\..*1 of 2/, ['completed', 1]],
]) {
  test(`New game in a decided match of ${game} offers its ending, which outlasts a reload`, async ({
    page,
  }) => {
    await openOn(page, game, decided());
    await button(page, 'New game').click();
    await expect(dialog(page)).toContainText(words);
    await button(page, 'See the ending').click();
    await page.locator('.parcels').waitFor();
    const ending = await page.locator('.finale').textContent();
    await reloadAtEnding(page);
    await expect(page.locator('.finale')).toHaveText(ending);
    expect(await recorded(page)).toEqual([record]);
  });
}

test.describe('while the last move is still landing', () => {
  test.use({ contextOptions: { reducedMotion: 'no-preference' } });

  test('New game does not say that a lost wallet will not count', async ({ page }) => {
    await openOn(page, 'stake', aboutToLose());
    await reach(page, 'betting');
    await stopTime(page);
    await bet(page, 5, 2);
    await button(page, 'New game').click();
    await expect(dialog(page)).toContainText('counts as a loss');
    await button(page, 'Yes, start again').click();
    await expect.poll(() => recorded(page)).toEqual([['loss', 0]]);
  });

  async function turnLastPair(page) {
    const { save: saved, turn } = lastPair();
    await openWith(page, 'memory', { saves: [saved] });
    await reach(page, 'choosing');
    await stopTime(page);
    for (const which of ['first', 'second']) await turn(page, which);
    await expect(match(page)).toHaveAttribute('data-state', 'matched');
  }

  test('Restart shows the stars, and they are still a new best after a reload', async ({ page }) => {
    await turnLastPair(page);
    await button(page, 'Restart').click();
    await expect(dialog(page).getByRole('img', { name: '5 of 5 stars' })).toBeVisible();
    await page.clock.resume();
    await reloadAtEnding(page);
    await expect(dialog(page)).toHaveAccessibleName('New best!');
  });

  test('a change of level shows the stars, and is dealt next', async ({ page }) => {
    await turnLastPair(page);
    await page.getByRole('button', { name: 'Level:' }).click();
    await page.getByRole('radio', { name: 'Medium' }).check();
    await button(page, 'Play').click();
    await expect(dialog(page)).toHaveAccessibleName('New best!');
    await page.clock.runFor(2000);
    await button(page, 'Play again').click();
    await expect(page.locator('[aria-label$="face down"]')).toHaveCount(12);
    expect(await recorded(page)).toEqual([['completed', 5]]);
  });
});

test('Retry missed outlasts a reload, and its round takes the place of the ending', async ({ page }) => {
  await openOn(page, 'trivia', nineOfTen(), triviaLogic.saveVersion);
  await button(page, 'Next').click();
  await reloadAtEnding(page);
  await button(page, 'Retry missed').click();
  await expect(match(page)).toContainText('1 of 1');
  await expect.poll(() => storedRows(page, 'device')).toEqual([]);
});

test('Look back outlasts a closed app, until the ending is left', async ({ page, context }) => {
  const dealt = pigLogic.begin({ goal: 30, coach: false }, [...SOLO, computer('easy')], 1, 0);
  await openOn(page, 'pig', { ...dealt, faces: [6, 6, 6, 6, 6] });
  await button(page, 'Hold').click();
  await resultsStored(page, 1);
  await page.close();

  const app = await context.newPage();
  await app.goto('./#/pig');
  await button(app, 'Look back').click();
  await expect(dialog(app).locator('canvas')).toBeVisible();

  // A transaction that never ends keeps the ending in the database until the page has gone.
  await app.evaluate(async () => {
    const database = await new Promise(
      (resolve) => (indexedDB.open('pocket-playroom').onsuccess = ({ target }) => resolve(target.result)),
    );
    const store = database.transaction('device', 'readwrite').objectStore('device');
    const spin = () => (store.count().onsuccess = spin);
    spin();
  });
  await app.goto('./#/');
  await expect(match(app)).toHaveCount(0);
  await app.goto('./?again#/pig');
  await expect(button(app, 'Start')).toBeVisible();
  expect([await recorded(app), await storedRows(app, 'device')]).toEqual([[['win', 30]], []]);
});

test("a closed wallet's bets open from the last three games and History, or else its dice", async ({
  page,
}) => {
  await openOn(page, 'stake', placeBet(aboutToLose(), 2, 3));
  await cashOut(page);
  await reloadAtEnding(page);
  await button(page, 'New game').click();
  await button(page, 'Leaderboard').click();
  await button(page, 'Bets and chart').click();
  const recap = page.getByRole('dialog', { name: 'Bets and chart' });
  await expect(recap.getByRole('img', { name: 'Balance after each bet' })).toBeVisible();
  await expect(recap.locator('.stake-history tbody')).toHaveText(/2 3 Alike.*Rolled 1, 2, 3, 4.*−6 now 4/);
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(dialog(page)).toHaveAccessibleName('Leaderboard');

  const [{ details: _, ...older }] = await storedRows(page, 'results');
  await storeRows(page, 'results', [[older.id, older]]);
  await page.goto('./#/stats');
  await unfold(page, 'History');
  await button(page, 'Bets and chart').click();
  await expect(recap).toContainText(/were not kept.*Rolled 1, 2, 3, 4/);
});
