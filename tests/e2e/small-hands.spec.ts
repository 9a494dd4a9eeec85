import { range } from '../../machines/shared/list.ts';
import { seedRandom } from '../../machines/shared/random.ts';
import { drawSum } from '../../src/profiles/gate-sum.ts';
import { GAMES } from '../games.ts';
import { chooser } from '../machines/table.ts';
import { button, expect, fixSeed, storedRows, test } from './app.ts';
import { FROZEN, plantFrozenDatabase } from './frozen-database.ts';

const ROUTES = ['', ...GAMES, 'stats', 'dice', 'decks', 'players', 'grown-ups', 'settings', 'about'];
/** A game has many states to stumble through, and a page has few. */
const BOUTS = { game: 2, page: 1 };
const ACTIONS_A_BOUT = 30;
const KEYS = [
  'Tab',
  'Shift+Tab',
  'Enter',
  'Space',
  'Escape',
  'ArrowDown',
  'ArrowRight',
  'Backspace',
  'a',
  'B',
  '1',
  '7',
  '-',
];

/** The middle of the nth control that a finger could reach, wrapping round; null if there is none. */
function controlAt(nth) {
  const points = [...document.querySelectorAll('button, a, input, summary, textarea')].flatMap((control) => {
    const { x, y, width, height } = control.getBoundingClientRect();
    const point = [x + width / 2, y + height / 2];
    return control.contains(document.elementFromPoint(...point))
      ? [{ point, isNextStep: control.matches('.primary') }]
      : [];
  });
  // The large button is a likely target, which takes games forward.
  const nextStep = nth % 4 === 0 && points.find(({ isNextStep }) => isNextStep);
  return (nextStep || points[nth % points.length])?.point ?? null;
}

async function mash(page, below) {
  const { width, height } = page.viewportSize();
  const anywhere = () => [below(width), below(height)];
  const kind = below(100);
  if (kind < 50) {
    const point = (await page.evaluate(controlAt, below(1000))) ?? anywhere();
    for (let taps = below(4) === 0 ? 2 : 1; taps > 0; taps--) await page.touchscreen.tap(...point);
  } else if (kind < 62) await page.touchscreen.tap(...anywhere());
  else if (kind < 70) {
    await page.mouse.move(...anywhere());
    await page.mouse.down();
    await page.mouse.move(...anywhere(), { steps: 2 });
    await page.mouse.up();
  } else if (kind < 74) await page.mouse.wheel(0, below(900) - 300);
  else if (kind < 95) await page.keyboard.press(KEYS[below(KEYS.length)]);
  else if (kind < 98) await page.setViewportSize({ width: height, height: width });
  else await page.evaluate(() => navigation.canGoBack && history.back());
}

/** One guess in nine passes the gate, and what lies beyond it may delete things. These hands never guess right. */
async function neverGuessRight(page, seed) {
  await fixSeed(page, seed);
  let random = seedRandom(seed);
  // Five tries, and some to spare for a sum that is drawn again.
  const rightAnswers = range(8).map(() => {
    const [{ factors }, next] = drawSum(random);
    random = next;
    return String(factors[0] * factors[1]);
  });
  await page.addInitScript((right) => {
    const isRight = (target) => right.includes(target.closest?.('.gate-answers button')?.textContent);
    addEventListener('click', (event) => isRight(event.target) && event.stopPropagation(), true);
  }, rightAnswers);
}

/** Closes what is open, and takes the way home that every screen must offer. */
async function expectAWayHome(page) {
  await expect(async () => {
    if ((await page.locator('dialog[open]').count()) > 0) {
      await page.keyboard.press('Escape');
      if (
        await button(page, 'Play again')
          .isEnabled({ timeout: 100 })
          .catch(() => false)
      )
        await button(page, 'Play again').click({ timeout: 1000 });
    }
    await expect(page.locator('dialog[open]')).toHaveCount(0, { timeout: 200 });
    const home = page.getByRole('link', { name: 'Home', exact: true });
    if ((await home.count()) > 0) await home.click({ timeout: 2000 });
    await expect(page.locator('.tiles')).toBeVisible({ timeout: 1000 });
  }).toPass({ timeout: 20_000 });
}

ROUTES.forEach((route, seed) => {
  test(`random taps, drags, keys, Back and rotations from #/${route} do no harm`, async ({
    page,
    context,
  }) => {
    await plantFrozenDatabase(page);
    // A new tab, so that Back stays in the app; and the browser's own windows stay shut.
    page = await context.newPage();
    page.on('filechooser', () => {});
    await page.addInitScript(() => {
      window.print = () => {};
      delete window.showOpenFilePicker;
      addEventListener(
        'click',
        (event) => event.target.closest?.('a:not([href^="#"])') && event.preventDefault(),
        true,
      );
    });
    await neverGuessRight(page, seed);

    const below = chooser(seed);
    for (let action = 0; action < ACTIONS_A_BOUT * BOUTS[GAMES.includes(route) ? 'game' : 'page']; action++) {
      if (action % ACTIONS_A_BOUT === 0) {
        if (action > 0) await expectAWayHome(page);
        await page.goto(`./#/${route}`);
        await page.locator('h1').waitFor({ state: 'attached' });
      }
      await mash(page, below);
    }
    await expectAWayHome(page);

    for (const store of ['profiles', 'results', 'decks', 'scores']) {
      const ids = (await storedRows(page, store)).map(({ id }) => id);
      expect(ids, store).toEqual(expect.arrayContaining(FROZEN.stores[store].map(([id]) => id)));
    }
    expect(await storedRows(page, 'setAside')).toEqual([]);
  });
});
