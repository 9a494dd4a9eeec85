import { button, expect, fixSeed, match, radio, reach, resultsStored, storedRows, test } from './app.ts';
import { pointIn } from './finger.ts';
import { openWith } from './planted.ts';
import { chooseNumbers, square } from './players/array.ts';
import { startShortMatch } from './players/index.ts';
import { wagerField } from './players/stake.ts';
import { seedRolling } from './saved-match.ts';

test.use({ waitsOutDoubleTaps: false });
test.beforeEach(({ page }) => page.clock.install());

/**
 * Two taps in one place, 150 ms apart by the page's clock, so that no load on the machine can part them.
 * `between` waits for what the first tap brings up.
 */
async function doubleTap(page, control, between = () => {}) {
  await control.click({ trial: true });
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
  const { x, y } = await pointIn(control);
  await page.touchscreen.tap(x, y);
  await page.clock.runFor(150);
  await between();
  await page.touchscreen.tap(x + 2, y - 2);
  await page.clock.runFor(500);
  await page.clock.resume();
}

const expectState = (page, state) => expect(match(page)).toHaveAttribute('data-state', state);

/** A double tap whose first tap leads to a state, and whose second must leave it there. */
async function doubleTapInto(page, name, state) {
  await doubleTap(page, button(page, name), () => expectState(page, state));
  await expectState(page, state);
  await expect(page.getByRole('alert')).toHaveCount(0);
}

async function setUpArray(page, ...rolls) {
  await fixSeed(page, seedRolling(...rolls));
  await openWith(page, 'array');
  await radio(page, 'Solo').check();
  await chooseNumbers(page, { Rows: 6, Columns: 6 });
}

test('in the Array Game, a double tap on Start, Roll or Continue takes one step', async ({ page }) => {
  await setUpArray(page, 6, 5, 2, 2);
  await doubleTapInto(page, 'Start', 'rolling');
  await doubleTapInto(page, 'Roll', 'marking');
  await square(page, 1, 1).dragTo(square(page, 6, 5));
  await doubleTapInto(page, 'Submit', 'answering');
  await page.getByLabel('Product').fill('30');
  await doubleTapInto(page, 'Check', 'rolling');
  await doubleTapInto(page, 'Roll', 'forfeited');
  await doubleTapInto(page, 'Continue', 'rolling');
});

test('a double tap on the last Check leaves the ending on show', async ({ page }) => {
  await setUpArray(page, 6, 6);
  await button(page, 'Start').click();
  await doubleTapInto(page, 'Roll', 'marking');
  await square(page, 1, 1).dragTo(square(page, 6, 6));
  await button(page, 'Submit').click();
  await page.getByLabel('Product').fill('36');
  await doubleTapInto(page, 'Check', 'won');
  await resultsStored(page, 1);
  expect(await storedRows(page, 'saves')).toEqual([]);
  await doubleTapInto(page, 'Play again', 'rolling');
});

test('in Pig, a double tap neither skips a 1 nor rolls for the next player', async ({ page }) => {
  await fixSeed(page, seedRolling(1, 1));
  await openWith(page, 'pig');
  await radio(page, 'Friend').check();
  await doubleTapInto(page, 'Start', 'rolling');
  await doubleTapInto(page, 'Roll', 'forfeited');
  await doubleTapInto(page, 'Continue', 'rolling');
});

test('in Stake, a double tap on Go keeps its result, one on + counts twice, and one on Cash out only asks', async ({
  page,
}) => {
  await openWith(page, 'stake');
  await startShortMatch(page, 'stake');
  await doubleTap(page, button(page, 'More'));
  await expect(wagerField(page)).toHaveValue('2');
  await doubleTapInto(page, 'Go', 'betting');
  await expect(page.locator('.prompt')).toContainText('matched');
  await page.setViewportSize({ width: 640, height: 360 });
  await doubleTapInto(page, 'Cash out', 'betting');
  await expect(button(page, 'Yes, cash out')).toBeVisible();
});

test('in Practice, a number key counts twice, and a double tap on Check does not skip the lesson', async ({
  page,
}) => {
  await openWith(page, 'practice');
  await startShortMatch(page, 'practice');
  await doubleTap(page, button(page, '9'));
  await expect(page.getByLabel('Product')).toHaveValue('99');
  await doubleTapInto(page, 'Check', 'reviewing');
});

test('a double tap does not reach into a dialog that it opens, or through one that it closes', async ({
  page,
}) => {
  await openWith(page, 'array');
  await startShortMatch(page, 'array');
  await page.evaluate(() => {
    window.clicked = [];
    addEventListener('click', ({ target }) =>
      window.clicked.push(target.closest('button') ? 'button' : target.className),
    );
  });
  await doubleTap(page, button(page, 'How to play'), () => page.getByRole('dialog').waitFor());
  await doubleTap(page, button(page, 'Close'), () => page.getByRole('dialog').waitFor({ state: 'detached' }));
  expect(await page.evaluate(() => window.clicked)).toEqual(['button', 'tap-cover', 'button', 'tap-cover']);
  await reach(page, 'rolling');
});

test('a double tap adds one deck of two, and in the editor removes one option', async ({ page }) => {
  const questions = [{ question: 'Which?', options: ['Ant', 'Bee', 'Cat', 'Dog', 'Eel'], answer: 'Eel' }];
  const files = ['Mine', 'Yours'].map((category) => ({
    name: `${category}.json`,
    mimeType: '',
    buffer: Buffer.from(JSON.stringify({ version: 1, category, questions })),
  }));
  await openWith(page, 'decks');
  await page.getByLabel('Choose files').setInputFiles(files);
  await doubleTap(page, button(page, 'Add deck'), () =>
    expect(page.getByLabel('Deck name')).toHaveValue('Yours'),
  );
  expect(await storedRows(page, 'decks')).toMatchObject([{ category: 'Mine' }]);

  await page.reload();
  await button(page, 'Edit Mine').click();
  await button(page, 'Edit Question 1').click();
  await doubleTap(page, button(page, 'Remove A'));
  const options = page.getByRole('textbox', { name: /^Option/ });
  expect(await options.evaluateAll((all) => all.map(({ value }) => value))).toEqual([
    'Bee',
    'Cat',
    'Dog',
    'Eel',
  ]);
});

test('a tap or key that was meant for the game does not sweep away an ending that the clock brings', async ({
  page,
}) => {
  await setUpArray(page, 2, 3);
  await page.getByLabel('Minutes').fill('0');
  await page.getByLabel('Seconds').fill('1');
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
  await button(page, 'Start').click();
  const { x, y } = await pointIn(button(page, 'Roll'));
  await page.clock.runFor(1100);
  await expectState(page, 'lost');
  await resultsStored(page, 1);
  await page.touchscreen.tap(x, y);
  await button(page, 'Play again').press('Enter');
  expect(await storedRows(page, 'saves')).toEqual([]);
  await expectState(page, 'lost');
  await page.clock.runFor(500);
  await page.touchscreen.tap(x, y);
  await expectState(page, 'rolling');
});
