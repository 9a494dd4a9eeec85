import { button, reach } from '../app.ts';

const ENOUGH_FLOWERS = 3;

export async function factShown(page) {
  return (await page.locator('.number-pad-sum:has(input)').textContent()).match(/\d+/g).map(Number);
}

/** The answer, by the name of its field, from the two numbers in the sum. */
const ANSWERS = { Product: (a, b) => a * b, Quotient: (a, b) => a / b, 'Missing factor': (a, b) => b / a };

/** Makes one move as a person would, and finishes early, since a round otherwise lasts two minutes. */
export async function move(page) {
  const state = await reach(page, 'asking', 'reviewing', 'finished');
  if (state === 'finished') return false;
  const flowers = parseInt(await page.getByRole('img', { name: /^\d+ right$/ }).getAttribute('aria-label'));
  const options = page.locator('.question-option');
  if (flowers >= ENOUGH_FLOWERS || state === 'reviewing') await button(page, 'Finish').click();
  else if ((await options.count()) > 0) await options.first().click();
  else {
    const field = page.locator('.number-pad-sum input');
    const answer = ANSWERS[await field.getAttribute('aria-label')](...(await factShown(page)));
    await field.fill(String(answer));
    await button(page, 'Check').click();
  }
  return true;
}
