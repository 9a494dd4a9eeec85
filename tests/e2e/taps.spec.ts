import { button, expect, fixSeed, match, radio, reach, test } from './app.ts';
import { fingerOn, pointIn } from './finger.ts';
import { openWith } from './planted.ts';
import { chooseNumbers, square } from './players/array.ts';
import { startShortMatch } from './players/index.ts';
import { wagerField } from './players/stake.ts';
import { seedRolling } from './saved-match.ts';

const marked = (page) => page.locator('[aria-label$="marked"]');

async function readyToMark(page, { side = 10, opponent = 'Solo' } = {}) {
  await fixSeed(page, seedRolling(3, 4));
  await openWith(page, 'array');
  await radio(page, opponent).check();
  await chooseNumbers(page, { Rows: side, Columns: side });
  await button(page, 'Start').click();
  await button(page, 'Roll').tap();
  await reach(page, 'marking');
}

test('a button sinks under a finger and acts as it lifts, unless the finger leaves or is stopped', async ({
  page,
}) => {
  await openWith(page, 'array');
  await startShortMatch(page, 'array');
  const finger = await fingerOn(page);
  const roll = page.locator('.actions .primary');
  const spot = await pointIn(roll);

  await finger.stroke(spot, await pointIn(roll, 0, -60));
  await finger.press(spot);
  await finger.cancel();
  await expect(page.locator('[data-pressed]')).toHaveCount(0);

  await finger.press(spot);
  await button(page, 'Leaderboard').dispatchEvent('click');
  await page.getByRole('dialog').waitFor();
  await finger.lift();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await finger.press(spot);
  await expect(roll).toHaveCSS('box-shadow', 'none');
  await expect(match(page)).toHaveAttribute('data-state', 'rolling');
  await finger.lift();
  await reach(page, 'marking');
  await expect(page.locator('[data-pressed]')).toHaveCount(0);
});

for (const pointer of ['finger', 'mouse']) {
  test(`a ${pointer} that slips over a line or slides in a square toggles one, and a drag marks its area`, async ({
    page,
  }) => {
    await readyToMark(page);
    const finger = await fingerOn(page);
    const stroke = async (from, to) => {
      if (pointer === 'finger') return finger.stroke(from, to);
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y);
      await page.mouse.up();
    };
    const target = square(page, 4, 4);
    const edge = (await target.boundingBox()).width / 2;
    const slips = [
      [
        [edge - 2, 0],
        [edge + 2, 0],
      ],
      [
        [0, 0],
        [0, edge + 8],
      ],
      [
        [edge - 3, edge - 3],
        [edge + 8, edge + 8],
      ],
      [
        [3 - edge, 3 - edge],
        [-edge - 5, -edge - 5],
      ],
      [
        [-9, 0],
        [9, 0],
      ],
    ];
    for (const [from, to] of slips) {
      await stroke(await pointIn(target, ...from), await pointIn(target, ...to));
      await expect(marked(page)).toHaveAccessibleName('Row 4, column 4, marked');
      await stroke(await pointIn(target, ...from), await pointIn(target, ...to));
      await expect(marked(page)).toHaveCount(0);
    }

    await stroke(await pointIn(square(page, 1, 1)), await pointIn(square(page, 2, 3)));
    await expect(marked(page)).toHaveCount(6);
  });
}

test('the largest grid fits a short phone, and a finger drags on it', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 560 });
  await readyToMark(page, { side: 14, opponent: 'Friend' });
  for (const part of [square(page, 1, 1), square(page, 14, 14), button(page, 'Submit')]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  expect((await square(page, 1, 1).boundingBox()).width).toBeGreaterThanOrEqual(24);
  const finger = await fingerOn(page);
  await finger.stroke(await pointIn(square(page, 12, 11)), await pointIn(square(page, 14, 14)));
  await expect(marked(page)).toHaveCount(12);
  await finger.stroke(await pointIn(square(page, 1, 1)), await pointIn(square(page, 1, 2)));
  await expect(marked(page)).toHaveCount(14);
  await expect(page.getByRole('button', { name: /^Show the/ })).toHaveCount(0);
});

test('where a grid cannot fit, buttons show the way to the rest, and a drag reaches it too', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 480 });
  await readyToMark(page, { side: 14 });
  await expect(square(page, 14, 14)).not.toBeInViewport();
  await button(page, 'Show the rows below').tap();
  await button(page, 'Show the columns to the right').tap();
  await expect(square(page, 14, 14)).toBeInViewport({ ratio: 0.9 });
  await expect(button(page, 'Show the rows below')).toHaveCount(0);
  await expect(square(page, 1, 12)).not.toBeInViewport();

  const finger = await fingerOn(page);
  await finger.stroke(await pointIn(square(page, 6, 12)), await pointIn(square(page, 1, 13)));
  await expect(marked(page)).toHaveCount(12);
  await expect(square(page, 1, 12)).toBeInViewport({ ratio: 0.9 });
});

test('the number pad and the keyboard work together', async ({ page }) => {
  await readyToMark(page);
  await square(page, 1, 1).dragTo(square(page, 3, 4));
  await button(page, 'Submit').click();
  const field = page.getByLabel('Product');

  await button(page, '7').click();
  await button(page, 'Check').click();
  await expect(page.getByRole('alert')).toContainText('Not 7');
  await page.keyboard.type('13');
  await expect(field).toHaveValue('13');
  await field.dispatchEvent('keydown', { key: 'Enter', isComposing: true });
  await button(page, 'Rub out').tap();
  await expect(field).toHaveValue('1');
  await button(page, 'Rub out').click();

  await button(page, '1').click();
  await button(page, '2').click();
  await page.keyboard.press('Enter');
  await expect(match(page)).toHaveAttribute('data-state', 'rolling');
});

test('a tap still takes the focus from a field, which puts the keyboard away', async ({ page }) => {
  await openWith(page, 'stake');
  await startShortMatch(page, 'stake');
  await wagerField(page).fill('1');
  await button(page, 'Go').tap();
  await expect(wagerField(page)).toHaveValue('');
  await expect(page.locator(':focus-visible')).toHaveCount(0);
  await expect(page.getByRole('alert')).toHaveCount(0);
});
