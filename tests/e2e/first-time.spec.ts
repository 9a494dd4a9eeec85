import { button, expect, fixSeed, reach, said, test } from './app.ts';
import { openWith } from './planted.ts';
import { PLAYERS } from './players/index.ts';

const hand = (page) => page.locator('.hand > .picture');

/** What lies under the hand's fingertip, which is a control only if the hand lets taps through. */
function pointedAt(picture) {
  const origin = picture.parentElement.getBoundingClientRect();
  const { e: x, f: y } = new DOMMatrix(picture.style.transform);
  const under = document.elementFromPoint(origin.x + x, origin.y + y);
  return under.closest('button')?.ariaLabel ?? under.closest('button')?.textContent;
}

test('the hand leads a first turn of the Array Game, and then leaves', async ({ page }) => {
  await fixSeed(page, 5);
  await openWith(page, 'array');
  await button(page, 'Start').click();
  await expect.poll(() => hand(page).evaluate(pointedAt)).toBe('Roll');
  await button(page, 'Roll').click();
  await reach(page, 'marking');
  await expect.poll(() => hand(page).evaluate(pointedAt)).toBe('Row 1, column 1, empty');
  while (!/Ada, roll/.test(await said(page).textContent())) await PLAYERS.array.move(page);
  await expect(hand(page)).toHaveCount(0);
});

test('in a quiz the hand rests on no answer, and a touch screen is told of no keys', async ({ page }) => {
  await openWith(page, 'trivia');
  await button(page, 'Start').click();
  await expect(hand(page)).toHaveAttribute('style', 'transform: scale(0);');
  await expect(said(page)).toContainText('Tap an answer.');
  await button(page, 'How to play').click();
  await expect(page.locator('.how-to')).not.toContainText(/letter|its number/);
});
