import { LANGUAGES } from '../../src/build/languages.ts';
import { GAMES } from '../games.ts';
import { button, expect, match, offlineCopy, reach, said, storedRows, test } from './app.ts';
import { forgetHttpCache, storedLanguages } from './cache.ts';
import { ADA, openWith } from './planted.ts';
import { startShortMatch } from './players/index.ts';
import { options } from './players/trivia.ts';
import { beginTour, playAtRandom } from './tour.ts';
import { wordsIn } from './words.ts';

// The games take turns, and Trivia has every other one, since its decks are among a language's files.
for (const [place, { tag }] of LANGUAGES.entries()) {
  const game = place % 2 ? 'trivia' : GAMES[(place / 2) % GAMES.length];
  test.describe(tag, () => {
    test.use({ locale: tag, serviceWorkers: 'allow' });

    test(`${game} is played to its end with no signal`, async ({ page, server }) => {
      await beginTour(page, tag, 'Ada');
      // Before any reload: a page that is loading just as the worker takes over is never claimed by it.
      await offlineCopy(page);
      server.stop();
      await forgetHttpCache(page);
      expect(await storedLanguages(page)).toEqual([tag]);
      const { named } = wordsIn(tag);
      await page.goto(`./?launch#/${game}`);
      await page.clock.runFor(100);
      await named(page, 'button', 'Start').click();
      await playAtRandom(page, 1);
      await expect(named(page, 'button', 'Play again').last()).toBeVisible();
    });
  });
}

/** A key as another layout sends it. */
async function press(page, key, code) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Input.dispatchKeyEvent', { type: 'keyDown', key, code, text: key });
  await devtools.send('Input.dispatchKeyEvent', { type: 'keyUp', key, code });
}

test("Trivia takes a French keyboard's digit row, and a Russian one's letter keys", async ({ page }) => {
  await openWith(page, 'trivia');
  await button(page, 'Start').waitFor();
  await press(page, '"', 'Digit3');
  await expect(page.locator('.trivia-decks input').nth(2)).toBeChecked();
  await button(page, 'Start').click();
  await reach(page, 'asking');
  await press(page, 'и', 'KeyB');
  await expect(options(page).nth(1)).toHaveAttribute('data-mark');
});

test("every number field takes any script's digits", async ({ page }) => {
  await openWith(page, 'practice');
  await button(page, 'Start').click();
  const product = page.getByRole('textbox');
  await product.focus();
  for (const digit of ['۸', '８']) await page.keyboard.insertText(digit);
  await press(page, 'é', 'Digit2');
  await expect(product).toHaveValue('882');

  await startShortMatch(page, 'stake');
  await page.getByLabel('Wager').fill('٣');
  await button(page, 'Go').click();
  await expect(page.getByLabel('Wallet')).toHaveText(/^(4|16)$/);

  await page.goto('./#/array');
  await page.getByText('More choices').click();
  await page.getByLabel('Rows').fill('८');
  await page.getByLabel('Columns').fill('７');
  await button(page, 'Start').click();
  await expect(page.locator('[data-square]')).toHaveCount(8 * 7);
});

test('in Arabic the layout mirrors, while a grid, the dice and the number pad keep their order', async ({
  page,
}) => {
  const { named } = wordsIn('ar');
  const expectLeftOf = async (left, right) => {
    // A screen that is giving way to the next has no boxes.
    await expect(async () =>
      expect((await left.boundingBox()).x).toBeLessThan((await right.boundingBox()).x),
    ).toPass();
  };
  await openWith(page, 'array', { profiles: [{ ...ADA, language: 'ar' }] });
  await named(page, 'button', 'Start').click();
  await match(page).waitFor();
  const [first, second] = [0, 1].map((square) => page.locator(`[data-square="${square}"]`));
  await expectLeftOf(named(page, 'button', 'Mute'), named(page, 'link', 'Home'));
  await expectLeftOf(first, second);
  await expectLeftOf(page.locator('.array-dice > *').first(), page.locator('.array-dice > *').last());
  await first.press('ArrowRight');
  await expect(second).toBeFocused();

  await page.goto('./#/practice');
  await named(page, 'button', 'Start').click();
  await expectLeftOf(button(page, '1'), button(page, '2'));
});

/** Runs in the page. Like Chrome's translator, it swaps each piece of text for `<font>`s, and then any that is new. */
function translate({ isEarly, removesFirst }) {
  const swapAll = () => {
    const texts = document.createTreeWalker(
      document.getElementById('app') ?? document.head ?? document,
      NodeFilter.SHOW_TEXT,
    );
    const found = [];
    while (texts.nextNode()) found.push(texts.currentNode);
    for (const text of found.filter(
      (each) =>
        each.data.trim() && each.parentElement.closest('#app') && !each.parentElement.closest('font, svg'),
    )) {
      const font = document.createElement('font');
      font.append(Object.assign(document.createElement('font'), { textContent: text.data.toUpperCase() }));
      const { parentNode, nextSibling } = text;
      if (removesFirst) text.remove();
      parentNode.insertBefore(font, removesFirst ? nextSibling : text);
      text.remove();
    }
  };
  const soon = isEarly ? swapAll : () => setTimeout(swapAll);
  new MutationObserver(soon).observe(document, { subtree: true, childList: true, characterData: true });
}

const TRANSLATORS = {
  'at once': { isEarly: true },
  'a moment later': {},
  'by taking the text out first': { removesFirst: true },
};

for (const [manner, habits] of Object.entries(TRANSLATORS)) {
  test(`the screen keeps up with a browser that translates it ${manner}`, async ({ page }) => {
    await page.addInitScript(translate, habits);
    await openWith(page, 'trivia');
    await button(page, 'START').click();
    let score = 0;
    for (let number = 1; number <= 4; number++) {
      await expect(page.locator('.score')).toContainText(`QUESTION ${number} OF 10`);
      await expect.poll(async () => (await storedRows(page, 'saves'))[0]?.state.position).toBe(number - 1);
      const [{ state }] = await storedRows(page, 'saves');
      const { question, answer } = state.questions[number - 1];
      await expect(page.locator('.question-panel h2')).toHaveText(question.toUpperCase());
      await expect(options(page).locator('> span[dir]')).toHaveText(
        state.shown.map((option) => option.toUpperCase()),
      );
      await options(page).nth(state.shown.indexOf(answer)).click();
      await expect(page.locator('.score')).toContainText(`SCORE ${++score}`);
      await expect(page.locator('.score')).not.toContainText(`SCORE ${score - 1}`);
      await expect(said(page)).toHaveText(/^THAT'S RIGHT!/);
      await button(page, 'NEXT').click();
    }
  });
}
