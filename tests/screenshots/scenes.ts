import { readFileSync } from 'node:fs';
import { button, expect, radio, reach } from '../e2e/app.ts';
import * as array from '../e2e/players/array.ts';
import * as memory from '../e2e/players/memory.ts';
import * as pig from '../e2e/players/pig.ts';
import * as stake from '../e2e/players/stake.ts';
import * as trivia from '../e2e/players/trivia.ts';

async function start(page, game, ...choices) {
  await page.goto(`./#/${game}`);
  for (const choice of choices) await radio(page, choice).check();
  await button(page, 'Start').click();
}

/** Plays until `isReady` says so, or else to the end. */
async function play(page, { move }, isReady) {
  while (!(await isReady?.())) {
    if (await move(page)) continue;
    if (isReady) throw new Error('The match ended before its picture. Try another seed.');
    return;
  }
}

async function playOnceThrough(page, player) {
  await play(page, player);
  await button(page, 'Play again').click();
  await button(page, 'Play again').waitFor({ state: 'hidden' });
}

const countOf = (page, ending) => page.locator(`[aria-label$="${ending}"]`).count();

/** Each plays the app to a moment worth a picture. They run in this order, on one page. */
export const SCENES = {
  async array(page) {
    await page.goto('./#/array');
    await page.getByText('More choices').click();
    // A running clock would differ from one run to the next.
    await page.getByLabel('Use the clock').uncheck();
    await page.getByLabel('Share one grid').check();
    await button(page, 'Start').click();
    for (let match = 0; match < 3; match++) await playOnceThrough(page, array);
    await play(
      page,
      array,
      async () => (await countOf(page, 'marked')) > 0 && (await countOf(page, 'filled')) > 40,
    );
  },

  async pig(page) {
    await start(page, 'pig', '50');
    await playOnceThrough(page, pig);
    let turns = 0;
    await play(page, pig, async () => (await pig.nextButton(page)) === 'Hold' && ++turns === 2);
  },

  async stake(page) {
    await start(page, 'stake');
    await playOnceThrough(page, stake);
    await reach(page, 'betting');
    const outcome = page.locator('.toaster > div');
    do {
      await expect(outcome).toBeHidden();
      await stake.bet(page, 1, 2);
    } while (!(await outcome.textContent()).includes('Won'));
    await expect(outcome).toBeHidden();
    await stake.wagerField(page).fill('3');
  },

  async memory(page) {
    await start(page, 'memory', 'Medium');
    for (let match = 0; match < 3; match++) await playOnceThrough(page, memory);
    await play(page, memory, async () => (await countOf(page, 'matched')) === 6);
    await memory.move(page);
  },

  async trivia(page) {
    const { questions } = JSON.parse(readFileSync('public/decks/animals.json', 'utf8'));
    await start(page, 'trivia');
    for (let answered = 0; answered < 4; answered++) {
      if (answered > 0) await button(page, 'Next').click();
      await reach(page, 'asking');
      const asked = await page.locator('.question-panel h2').textContent();
      const { answer } = questions.find(({ question }) => question === asked);
      await trivia.options(page).getByText(answer, { exact: true }).click();
    }
  },

  async practice(page) {
    await page.goto('./#/practice');
    await expect(page.getByRole('checkbox', { name: '2 times table', exact: true })).toBeVisible();
  },

  async dice(page) {
    await page.goto('./#/dice');
    await expect(page.getByRole('img', { name: 'How often each face came up' })).toBeVisible();
  },

  // Near the end, so that the shelves hold what the other scenes have earned.
  async home(page) {
    for (const [game, player] of Object.entries({ array, pig, stake, memory, trivia })) {
      await page.goto(`./#/${game}`);
      await play(page, player);
    }
    // After a launch, no toy is still marked as new.
    await page.goto('./?again#/');
    await expect(page.getByText('Ready to play offline')).toBeVisible();
    await expect(page.getByRole('list', { name: 'Toys' }).getByRole('listitem').first()).toBeVisible();
  },

  async progress(page) {
    await page.goto('./#/stats');
    await page.locator('summary', { hasText: 'Times tables' }).click();
  },
};
