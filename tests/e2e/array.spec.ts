import { button, expect, fixSeed, match, radio, reach, said, storedRows, test } from './app.ts';
import { expectAccessible } from './axe.ts';
import { chooseNumbers, diceShown, firstPlace, move, square } from './players/array.ts';
import { ADA, openWith } from './planted.ts';
import { aboutToRoll, resumeWith, seedRolling } from './saved-match.ts';
import { expectTidy } from './tidy.ts';

async function start(page, { opponent = 'Solo', rolls = [2, 3], numbers } = {}) {
  await fixSeed(page, seedRolling(...rolls));
  await openWith(page, 'array');
  await radio(page, opponent).check();
  if (numbers) await chooseNumbers(page, numbers);
  await button(page, 'Start').click();
}

const marked = (page) => page.locator('[aria-label$="marked"]');

async function recordShows(page, row) {
  await button(page, 'Leaderboard').click();
  await expect(page.getByRole('table', { name: /^Ada/ }).getByRole('row', { name: row })).toBeVisible();
}

test('each fault has its own message, and the marks stay to be mended', async ({ page }) => {
  await start(page);
  await button(page, 'Roll').click();
  await reach(page, 'marking');
  expect(await diceShown(page)).toEqual([2, 3]);
  const submitting = async (toggles, message, count) => {
    for (const [row, column] of toggles) await square(page, row, column).tap();
    await button(page, 'Submit').click();
    await expect(page.getByRole('alert')).toContainText(message);
    await expect(marked(page)).toHaveCount(count);
  };
  await submitting(
    [1, 2, 3, 4, 5].map((column) => [1, column]),
    'Too few squares. 2 × 3 needs 2 rows and 3 columns.',
    5,
  );
  await submitting([[1, 6]], 'another shape', 6);
  await submitting([[3, 3]], 'Too many', 7);
  await submitting([[1, 6]], 'one solid rectangle', 6);
  await expectAccessible(page);

  await button(page, 'Clear').click();
  await expect(marked(page)).toHaveCount(0);
  await button(page, 'Hint').click();
  await expect(said(page)).toContainText('from row 1, column 1');
});

test('a finger drags out an array; a wrong product counts the rows and costs nothing', async ({
  page,
  context,
}) => {
  await start(page, { rolls: [3, 4] });
  await button(page, 'Roll').click();
  await reach(page, 'marking');
  const touch = await context.newCDPSession(page);
  for (const [type, row, column] of [
    ['touchStart', 2, 2],
    ['touchMove', 3, 3],
    ['touchMove', 4, 5],
  ]) {
    const { x, y } = await square(page, row, column).boundingBox();
    await touch.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x: x + 10, y: y + 10 }] });
  }
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await expect(marked(page)).toHaveCount(12);

  await button(page, 'Submit').click();
  await expect(page.getByLabel('Product')).toBeVisible();
  await expect(page.locator('.seat b')).toHaveText('0');
  await button(page, '7').click();
  await button(page, 'Check').click();
  await expect(page.getByRole('alert')).toContainText('4, 8, 12');
  await expectAccessible(page);
  for (const key of ['1', '2', 'Check']) await button(page, key).click();
  await expect(page.locator('.seat b')).toHaveText('12');
  await expect(page.locator('[aria-label$="filled"]')).toHaveCount(12);
});

test('a block lies over its own squares, even one that is a single square wide', async ({ page }) => {
  await start(page, { rolls: [3, 1] });
  await move(page);
  await reach(page, 'marking');
  await square(page, 2, 6).dragTo(square(page, 4, 6));
  for (let moves = 0; moves < 2; moves++) await move(page);
  const [block, first, last] = await Promise.all(
    [page.locator('.array-block'), square(page, 2, 6), square(page, 4, 6)].map((one) => one.boundingBox()),
  );
  const gaps = [block.x - first.x, block.y - first.y, last.y + last.height - block.y - block.height];
  expect(gaps.map(Math.round)).toEqual([1, 1, 1]);
});

test('time runs out, and the record shows the game', async ({ page }) => {
  await page.clock.install();
  await start(page, { opponent: 'Friend', numbers: { Minutes: 1, Seconds: 30 } });
  for (let moves = 0; moves < 6; moves++) await move(page);
  await page.clock.runFor(90_000);
  await expect(page.getByRole('heading', { name: 'Ada wins!' })).toBeVisible();
  await expectAccessible(page);
  await recordShows(page, 'Time ran out 1 0');
  await expect(page.locator('.results li')).toContainText(
    /Won against Guest.*6 – 0.*Time ran out · 1:3\d · 1 roll · 0 forfeits/,
  );
  await expect(
    page.getByRole('table', { name: /each face/ }).getByRole('row', { name: '2 1 0.3' }),
  ).toBeAttached();
  await expectAccessible(page);

  await button(page, 'Close').click();
  await button(page, 'Play again').click();
  await expect(said(page)).toHaveText('Guest, roll the dice.');
  await expect(page.getByRole('timer')).toHaveText(/1:[23]\d/);
});

test('two forfeits in a row lose', async ({ page }) => {
  await start(page, { rolls: [6, 5, 2, 2, 3, 3], numbers: { Rows: 6, Columns: 6 } });
  for (let moves = 0; moves < 5; moves++) await move(page);
  await expect(said(page)).toContainText('No room for 2 × 2');
  await button(page, 'Continue').click();
  await button(page, 'Roll').click();
  await expect(match(page)).toHaveAttribute('data-state', 'lost');
  await expect(page.getByText('Ada shaded 30 squares')).toBeVisible();
  await expect(page.getByText('Won 0, lost 1')).toBeInViewport();
  await recordShows(page, 'Two forfeits 0 1');
});

test('a full grid wins, and becomes the personal best', async ({ page }) => {
  await start(page, { rolls: [6, 6], numbers: { Rows: 6, Columns: 6 } });
  while (await move(page));
  await expect(match(page)).toHaveAttribute('data-state', 'won');
  await button(page, 'Play again').click();
  await expect(page.locator('.array-best')).toHaveText('Best 36');
  await recordShows(page, 'Grid filled 1 0');
});

test('New game asks first, and records the match as abandoned', async ({ page }) => {
  await start(page, { opponent: 'Computer' });
  await button(page, 'New game').click();
  await expectAccessible(page);
  await button(page, 'Keep playing').click();
  await expect(match(page)).toBeVisible();
  await button(page, 'New game').click();
  await button(page, 'Yes, start again').click();
  await button(page, 'Leaderboard').click();
  await expect(page.locator('.standing').first()).toHaveText('Ada1 game abandoned');
  expect(await storedRows(page, 'saves')).toEqual([]);
});

test('out-of-range choices get a message, and good ones are remembered', async ({ page }) => {
  await openWith(page, 'array');
  await chooseNumbers(page, { Rows: 15 });
  const refused = async (message) => {
    await button(page, 'Start').click();
    await expect(page.getByRole('alert')).toContainText(message);
  };
  await refused('Rows must be a whole number from 6 to 14');
  await page.getByLabel('Rows', { exact: true }).fill('14');
  await page.getByLabel('Minutes').fill('2.5');
  await refused('Minutes must be a whole number');
  await page.getByLabel('Minutes').fill('0');
  await refused('at least one second');
  await expectAccessible(page);
  await page.getByLabel('Use the clock').uncheck();
  await expect.poll(async () => (await storedRows(page, 'profiles'))[0].choices.array?.timed).toBe(false);

  await page.reload();
  await button(page, 'Start').click();
  await expect(page.locator('[data-square]')).toHaveCount(140);
  await expect(page.getByRole('timer')).toHaveCount(0);
});

test('the largest grid keeps 24px squares on a phone, either way up', async ({ page }) => {
  await start(page, { opponent: 'Computer', numbers: { Rows: 14, Columns: 14 } });
  for (const [width, height] of [
    [360, 640],
    [640, 360],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(square(page, 14, 14)).toBeInViewport({ ratio: 1 });
    await expect(button(page, 'Roll')).toBeInViewport({ ratio: 1 });
    expect((await square(page, 1, 1).boundingBox()).width).toBeGreaterThanOrEqual(24);
  }
});

test('a whole game by keyboard alone, with its rolls and errors announced', async ({ page }) => {
  await fixSeed(page, seedRolling(2, 3, 6, 6, 5, 6));
  await openWith(page, 'array');
  await radio(page, 'Solo').check();
  await chooseNumbers(page, { Rows: 6, Columns: 6 });
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press('Enter');
  await expect(button(page, 'Roll')).toBeFocused();
  await press('Enter');
  await expect(said(page)).toHaveText('Shade a 2 × 3 rectangle.');
  await press('Shift+Tab', 'Shift+Tab', 'Space', 'Tab', 'Tab', 'Enter');
  await expect(page.getByRole('alert')).toContainText('Too few squares');
  await press('Shift+Tab', 'Shift+Tab', 'ArrowDown');
  await page.keyboard.down('Shift');
  await press('ArrowRight', 'ArrowRight', 'ArrowUp');
  await page.keyboard.up('Shift');
  expect((await firstPlace(page)).marked).toBe(6);
  await press('Tab', 'Tab', 'Enter');
  await expect(page.getByLabel('Product')).toBeFocused();
  await press('6', 'Enter');
  await expect(said(page)).toHaveText('Yes! 2 × 3 = 6. Roll the dice.');
  await press('Enter');
  await expect(said(page)).toHaveText('No room for 6 × 6. Ada misses this turn.');
  await press('Enter', 'Enter');
  await expect(button(page, 'Play again')).toBeFocused();
});

test('on a wide screen the record is beside the board, and its chart follows the theme', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await start(page, { rolls: [6, 6], numbers: { Rows: 6, Columns: 6 } });
  while (await move(page));
  const chart = page.getByRole('complementary').getByRole('img', { name: /each face/ });
  const isDrawnIn = (ink) =>
    chart.evaluate((canvas, [red, green, blue]) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return data.some(
        (value, at) => at % 4 === 0 && value === red && data[at + 1] === green && data[at + 2] === blue,
      );
    }, ink);
  const [dayInk, nightInk] = [
    [0x67, 0x56, 0x46],
    [0xc3, 0xca, 0xe3],
  ];
  await expect.poll(() => isDrawnIn(dayInk)).toBe(true);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect.poll(() => isDrawnIn(nightInk)).toBe(true);
  expect(await isDrawnIn(dayInk)).toBe(false);
  await expectAccessible(page);
});

test('a mistake in a folded choice unfolds it, and seconds step evenly', async ({ page }) => {
  await openWith(page, 'array', {
    profiles: [{ ...ADA, choices: { array: { rows: '15', seconds: '20' } } }],
  });
  const rows = page.getByLabel('Rows', { exact: true });
  await expect(rows).toBeInViewport();
  await page.getByText('More choices').click();
  await button(page, 'Start').click();
  await expect(rows).toBeFocused();

  const seconds = page.locator('.stepper', { hasText: 'Seconds' });
  for (const [name, value] of [
    ['More', '30'],
    ['More', '45'],
    ['More', '45'],
    ['Fewer', '30'],
  ]) {
    await button(seconds, name).click();
    await expect(seconds.getByRole('textbox')).toHaveValue(value);
  }
});

test('a loser who shaded more is offered Most squares, which is remembered and listed apart', async ({
  page,
}) => {
  await start(page, { opponent: 'Computer', numbers: { Rows: 6, Columns: 6 } });
  const player = (forfeitsInARow) => ({ rolls: [], answers: [], forfeits: forfeitsInARow, forfeitsInARow });
  await resumeWith(page, {
    blocks: [{ row: 0, column: 0, height: 5, width: 6, seat: 0 }],
    players: [player(1), player(0)],
    random: aboutToRoll(2, 2),
  });
  await expect(page.getByRole('img', { name: '1 chance left' })).toBeVisible();
  await button(page, 'Roll').click();
  await expect(page.getByText('Ada shaded more')).toBeVisible();
  const [grid, words] = await Promise.all(
    ['.array-grid', '.finale'].map((one) => page.locator(one).boundingBox()),
  );
  expect(grid.y + grid.height).toBeLessThanOrEqual(words.y);
  await expectTidy(page, 'the offer');

  await button(page, 'Play Most squares').click();
  await reach(page, 'rolling');
  while (await move(page));
  await recordShows(page, 'Total 0 1');
  await expect(page.getByRole('table', { name: /^Ada/ }).getByRole('row').last()).toHaveText(
    /Most squares(10|01)/,
  );
  await button(page, 'Close').click();
  await button(page, 'New game').click();
  await expect(radio(page, 'Most squares')).toBeChecked();
});

test("a grown-up's tables are played by their corners, over three grids, for stars", async ({ page }) => {
  const choices = { array: { opponent: 'solo', rules: 'most', tables: [2] } };
  await fixSeed(page, seedRolling(1));
  await openWith(page, 'array', { profiles: [{ ...ADA, choices, learning: { tables: [12] } }] });
  await page.getByText('More choices').click();
  await expect(page.getByLabel('12 times table')).toBeChecked();
  await expect(page.getByLabel('12 times table')).toBeDisabled();
  await button(page, 'Start').click();
  await expect(page.getByText('Grid 1 of 3')).toBeVisible();
  await button(page, 'Roll').click();
  await reach(page, 'marking');
  const [table, other] = await diceShown(page);
  expect(table).toBe(12);
  await square(page, 1, 1).tap();
  await square(page, 11, other).tap();
  await expect(said(page)).toContainText('Tap to move a corner');
  await square(page, 12, other).tap();
  await expect(marked(page)).toHaveCount(12 * other);
  await expectTidy(page, 'corners');
  await button(page, 'Submit').click();
  await page.getByLabel('Product').fill('1');
  await button(page, 'Check').click();
  await expect(page.getByRole('alert')).toContainText(`12 × ${other} is 10 × ${other} and 2 × ${other}`);

  while (await move(page));
  await expect(page.getByRole('img', { name: /^Grid of Ada/ })).toHaveCount(3);
  await expect(page.getByRole('img', { name: /of 3 stars/ })).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Leaderboard').click();
  await expect(page.locator('.results li')).toContainText(
    /Finished\d+ squares, \d stars?.*tables: 12.* \d\d rolls/,
  );
  await expect(page.getByText('How often each face came up')).toHaveCount(0);
});
