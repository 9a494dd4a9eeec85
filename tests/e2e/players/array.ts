import { gridWith, placesFor, squaresOf } from '../../../machines/array/grid.ts';
import { button, reach } from '../app.ts';

export const square = (page, row, column) => page.locator(`[aria-label^="Row ${row}, column ${column},"]`);

export async function diceShown(page) {
  const labels = await page
    .locator('[aria-label^="Die showing"]')
    .evaluateAll((dice) => dice.map((die) => die.ariaLabel));
  return labels.map((label) => Number(label.split(' ').at(-1)));
}

/** The first place for the dice, worked out from the squares' names alone. */
export async function firstPlace(page) {
  const names = await page
    .locator('[aria-label^="Row "]')
    .evaluateAll((all) => all.map((one) => one.ariaLabel));
  const cells = names.map((name) => name.match(/Row (\d+), column (\d+), (\w+)/));
  const size = { rows: Number(cells.at(-1)[1]), columns: Number(cells.at(-1)[2]) };
  const filled = cells
    .filter((cell) => cell[3] === 'filled')
    .map((cell) => ({ row: cell[1] - 1, column: cell[2] - 1, height: 1, width: 1 }));
  const [place] = placesFor(gridWith(size, filled), await diceShown(page));
  return {
    ...place,
    squares: squaresOf(place, size.columns),
    marked: names.filter((name) => name.endsWith('marked')).length,
  };
}

export async function markPlace(page, { row, column, height, width }) {
  const from = square(page, row + 1, column + 1);
  if (height * width === 1) await from.click();
  else await from.dragTo(square(page, row + height, column + width));
}

/** Makes one move as a person would. False when the match is over. */
export async function move(page) {
  const state = await reach(page, 'rolling', 'marking', 'answering', 'forfeited', 'won', 'drawn', 'lost');
  if (state === 'rolling') await button(page, 'Roll').click();
  else if (state === 'marking') {
    const place = await firstPlace(page);
    await (place.marked > 0 ? button(page, 'Submit').click() : markPlace(page, place));
  } else if (state === 'answering') {
    const [a, b] = await diceShown(page);
    await page.getByLabel('Product').fill(String(a * b));
    await button(page, 'Check').click();
  } else if (state === 'forfeited') {
    // The computer's forfeit moves on by itself, so the button may be gone.
    await page.evaluate(() => document.querySelector('[data-state="forfeited"] .primary')?.click());
  } else return false;
  return true;
}

/** Types into the setup's folded-away number fields, by label. */
export async function chooseNumbers(page, numbers) {
  await page.getByText('More choices').click();
  for (const [label, number] of Object.entries(numbers))
    await page.getByLabel(label, { exact: true }).fill(String(number));
}

export const shorten = (page) => chooseNumbers(page, { Rows: 6, Columns: 6 });
