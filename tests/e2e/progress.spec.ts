import { readFile } from 'node:fs/promises';
import { range } from '../../machines/shared/list.ts';
import { LOCAL_PREFIX } from '../../src/storage/local.ts';
import { rankingKey } from '../../src/storage/scores.ts';
import { score } from '../backup/samples.ts';
import { manyResults, resultOf, rowsFor } from '../progress/results.ts';
import { arrive, button, expect, radio, storedRows, storeRows, test } from './app.ts';
import { expectAccessible } from './axe.ts';
import { inEachFold, unfold } from './folds.ts';
import { ADA, openWith } from './planted.ts';

/** Passes the first visit and stays at home, so that Progress reads whatever is stored next. */
async function arriveAs(page, name) {
  await arrive(page, '', name);
  const [profile] = await storedRows(page, 'profiles');
  return profile;
}

async function give(page, profileId, results) {
  for (const [store, rows] of Object.entries(rowsFor(profileId, results))) await storeRows(page, store, rows);
}

const goTo = (page, route) => page.evaluate((hash) => void (location.hash = hash), `#/${route}`);

function openProgress(page, resultsOf, name = ADA.name) {
  return openWith(page, 'stats', {
    profiles: [{ ...ADA, name }],
    stores: rowsFor(ADA.id, resultsOf(ADA.id)),
  });
}

const canvasHeights = (page) =>
  page.locator('canvas').evaluateAll((all) => all.map((one) => one.clientHeight));

test('a new player is invited to play; later, three questions are answered, and each fold has more', async ({
  page,
}) => {
  const ada = await arriveAs(page);
  await goTo(page, 'stats');
  await expect(page.getByRole('heading', { name: 'Nothing has grown here yet' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Array Game' })).toHaveAttribute('href', '#/array');
  await expectAccessible(page);

  await storeRows(page, 'profiles', [
    ['bo', { ...ada, id: 'bo', name: '<b>Bo</b>', createdAt: ada.createdAt + 1 }],
  ]);
  await give(page, 'bo', manyResults('bo', 2));
  await give(page, ada.id, manyResults(ada.id, 24));
  await page.reload();
  for (const name of ['What is known', 'What is hard', 'What was played'])
    await expect(page.getByRole('heading', { name })).toBeInViewport();
  await expect(page.getByText('Pig: 4 games')).toBeAttached();
  await expect(page.getByRole('link', { name: 'Dice charts' })).toHaveAttribute('href', '#/dice');
  const shown = {
    Trivia: page.getByRole('row', { name: /^Space \d+ of 20 \d+%$/ }),
    Memory: page.getByRole('table', { name: 'Stars in each solo game' }),
    Family: page.getByRole('row', { name: '<b>Bo</b> 2 2 0 –' }),
    Report: page.getByRole('row', { name: 'Pig 4 4' }),
  };
  for (const [title, figure] of Object.entries(shown)) {
    await unfold(page, title);
    await expect(figure.first()).toBeAttached();
  }

  await unfold(page, 'History');
  await expect(page.getByText('Page 1 of 3')).toBeVisible();
  await button(page, 'Older').tap();
  await expect(page.getByText('Page 2 of 3')).toBeVisible();
  // A pager is for tapping again and again, so nothing covers it after a tap.
  expect(await page.locator('.tap-cover').count()).toBe(0);
  await button(page, 'Older').tap();
  await expect(page.locator('.results li')).toHaveText([
    /^Memory.*stars?/,
    /^Stake.*80 coins/,
    /^PigWon against Robo/,
    /^Array/,
  ]);
  await expect(button(page, 'Older')).toBeDisabled();
  await expectAccessible(page);
});

test('the map works by keyboard', async ({ page }) => {
  const answers = [{ item: 'fact:2x3', right: true }];
  await openProgress(page, (id) =>
    range(3).map((day) => resultOf(id, day, day ? 'array' : 'practice', { seat: { answers } })),
  );
  await unfold(page, 'Times tables');
  await expect(button(page, '3 × 2 = 6, known')).toBeVisible();
  await button(page, '1 × 1 = 1, new').focus();
  for (const key of ['ArrowDown', 'ArrowRight', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByRole('dialog', { name: '2 × 3 = 6' }).locator('.array-picture i')).toHaveCount(6);
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(button(page, '2 × 3 = 6, known')).toBeFocused();
});

test('at 12 × 12 every square shows its product, each stage has its own look, and the key agrees', async ({
  page,
}) => {
  const tried = (item, right, times, ms) => range(times).map(() => ({ item: `fact:${item}`, right, ms }));
  const answers = [
    tried('12x12', true, 3, 900),
    tried('11x12', true, 3),
    tried('7x8', false, 1),
    tried('6x9', true, 1),
  ].flat();
  await openProgress(page, (id) => [resultOf(id, 0, 'practice', { seat: { answers } })]);
  await unfold(page, 'Times tables');
  await expect(page.locator('.fact-key li')).toHaveText([
    '137 new',
    '2 missed lately',
    '2 learning',
    '2 known',
    '1 quick',
  ]);
  const looksOf = (facts) =>
    facts.evaluateAll((all) =>
      all.map((one) => {
        const { background, borderRadius, borderStyle } = getComputedStyle(one, '::before');
        return [background, borderRadius, borderStyle].join();
      }),
    );
  const squares = [
    '1 × 1 = 1, new',
    '8 × 7 = 56, missed lately',
    '6 × 9 = 54, learning',
    '11 × 12 = 132, known',
    '12 × 12 = 144, quick',
  ].map((name) => button(page, name));
  const looks = (await Promise.all(squares.map(looksOf))).flat();
  expect([new Set(looks).size, await looksOf(page.locator('.fact-key .fact'))]).toEqual([5, looks]);
  const unreadable = await page
    .locator('button.fact')
    .evaluateAll(
      (all) =>
        all.filter(
          (one) => parseFloat(getComputedStyle(one).fontSize) < 12 || one.scrollWidth > one.clientWidth,
        ).length,
    );
  expect(unreadable).toBe(0);
  await expect(squares[4]).toHaveText('144');
  await expectAccessible(page);
});

test('hidden games stay out of sight, and out of the CSV, where a name stays text', async ({ page }) => {
  const { id } = await arriveAs(page, '=1+1');
  const hiddenGames = ['stake', 'memory'];
  await page.evaluate(
    ([key, value]) => localStorage.setItem(key, JSON.stringify(value)),
    [`${LOCAL_PREFIX}settings`, { hiddenGames }],
  );
  await give(page, id, manyResults(id, 12));
  await goTo(page, 'stats');
  await page.reload();
  await expect(page.getByText('8 games finished')).toBeVisible();
  await inEachFold(page, async (title) =>
    expect(await page.locator('main').ariaSnapshot(), title).not.toMatch(/Stake|Memory/),
  );
  await unfold(page, 'Report');
  const [saved] = await Promise.all([page.waitForEvent('download'), button(page, 'Download CSV').click()]);
  const lines = (await readFile(await saved.path(), 'utf8')).trim().split('\r\n').slice(1);
  expect(lines.map((line) => line.split(',')[1])).toEqual(range(8).map(() => `"'=1+1"`));
});

test('the fullest map fits a small phone, and its report prints on one page, dark on white', async ({
  page,
}) => {
  const decks = range(12).map((index) => `Deck ${index} ${'with a long name '.repeat(8)}`);
  await openProgress(page, (id) => manyResults(id, 150, { largestFactor: 12, decks }), 'W'.repeat(20));
  await page.setViewportSize({ width: 320, height: 568 });
  const width = (selector) => page.locator(selector).evaluate((element) => element.scrollWidth);
  await unfold(page, 'Times tables');
  await expect(page.locator('button.fact')).toHaveCount(144);
  expect(await width('html')).toBe(320);
  expect(await width('.fact-map')).toBeLessThanOrEqual(320);
  await unfold(page, 'Report');
  expect(await width('html')).toBe(320);

  await page.emulateMedia({ colorScheme: 'dark', media: 'print' });
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(page.locator('.report')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
  await expect(page.locator('.report h2')).toHaveCSS('color', 'rgb(34, 34, 34)');
  await expect(page.locator('.report-actions')).toBeHidden();
  for (const format of ['A4', 'Letter']) {
    const pdf = await page.pdf({ format, margin: { top: '2cm', right: '2cm', bottom: '2cm', left: '2cm' } });
    expect(pdf.toString('latin1').match(/\/Type \/Page\b/g), format).toHaveLength(1);
  }

  // Other screens print as they are.
  await goTo(page, 'settings');
  await expect(page.getByRole('heading', { name: 'Settings' })).toBeVisible();
});

test('charts follow the theme, keep their height through rotation and zoom, and are let go', async ({
  page,
}) => {
  await openProgress(page, (id) => manyResults(id, 12));
  await unfold(page, 'Memory');
  await expect.poll(() => canvasHeights(page)).toEqual([200]);
  const drawing = () =>
    page
      .locator('canvas')
      .first()
      .evaluate((canvas) => canvas.toDataURL());
  const byDay = await drawing();
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect.poll(drawing).not.toBe(byDay);

  const browser = await page.context().newCDPSession(page);
  for (const [width, height, deviceScaleFactor] of [
    [640, 360, 1],
    [360, 640, 1],
    [327, 582, 1.1],
    [1280, 800, 2],
    [360, 640, 1],
  ]) {
    await browser.send('Emulation.setDeviceMetricsOverride', {
      width,
      height,
      deviceScaleFactor,
      mobile: false,
    });
    const spareWidth = (canvas) => Math.abs(canvas.parentElement.clientWidth - canvas.clientWidth);
    await expect.poll(() => page.locator('canvas').first().evaluate(spareWidth)).toBeLessThanOrEqual(1);
    expect(await canvasHeights(page)).toEqual([200]);
  }

  for (let visit = 0; visit < 3; visit++) {
    await goTo(page, 'stats');
    if (visit > 0) await unfold(page, 'Memory');
    await expect.poll(() => canvasHeights(page)).toEqual([200]);
    await page.evaluate(() => {
      window.drawn ??= [];
      for (const canvas of document.querySelectorAll('canvas')) window.drawn.push(new WeakRef(canvas));
    });
    await goTo(page, '');
    await expect(page.locator('canvas')).toHaveCount(0);
  }
  const stillHeld = async () => {
    await page.requestGC();
    return page.evaluate(() => window.drawn.filter((canvas) => canvas.deref()).length);
  };
  await expect.poll(stillHeld).toBe(0);
});

test('a longer history takes no more reading', async ({ page }) => {
  await page.addInitScript(() => {
    window.rowsRead = 0;
    for (const method of ['get', 'getAll', 'getAllKeys', 'openCursor']) {
      const original = IDBObjectStore.prototype[method];
      IDBObjectStore.prototype[method] = function (...query) {
        const request = original.apply(this, query);
        const isHistory = ['results', 'history'].includes(this.name);
        request.addEventListener(
          'success',
          () => (window.rowsRead += isHistory ? [request.result].flat().length : 0),
        );
        return request;
      };
    }
  });
  const { id } = await arriveAs(page);
  const rowsReadWith = async (count) => {
    await give(page, id, manyResults(id, count));
    await goTo(page, 'stats');
    await unfold(page, 'History');
    await expect(page.locator('.results li')).toHaveCount(10);
    await goTo(page, '');
    await expect(page.locator('.progress-page')).toHaveCount(0);
    return page.evaluate(() => {
      const { rowsRead } = window;
      window.rowsRead = 0;
      return rowsRead;
    });
  };
  const short = await rowsReadWith(72);
  expect(short).toBeGreaterThan(0);
  expect(await rowsReadWith(216)).toBe(short);
});

test("a rename reaches another child's history and leaderboard, Best scores and a saved scores file", async ({
  page,
}) => {
  const ada = await arriveAs(page);
  const bo = { ...ada, id: 'bo', name: 'Bo', avatar: 'owl', createdAt: ada.createdAt + 1 };
  const shared = resultOf(ada.id, 0, 'pig', {
    ending: 'goal',
    seat: { outcome: 'win' },
    rival: { kind: 'person', profileId: 'bo', name: 'Bo' },
  });
  const round = { ...score('round', { name: 'Bo' }), profileId: 'bo' };
  await give(page, ada.id, [shared]);
  await give(page, 'bo', [shared]);
  await storeRows(page, 'scores', [[round.id, round]]);
  await storeRows(page, 'ranking', [[rankingKey(round), round.id]]);
  await storeRows(page, 'profiles', [['bo', { ...bo, name: 'Robert' }]]);
  await goTo(page, 'stats');
  await page.reload();

  await unfold(page, 'History');
  await expect(page.locator('.results li')).toContainText('Won against Robert');
  await radio(page, 'Pig').check();
  await expect(page.locator('.standing-name')).toHaveText(['Ada', 'Robert']);
  await goTo(page, 'trivia');
  await expect(page.getByRole('table', { name: 'Best scores' })).toContainText('Robert');
  await page.getByText('More: decks and score files').click();
  const [saved] = await Promise.all([page.waitForEvent('download'), button(page, 'Save scores').click()]);
  const { scores } = JSON.parse(await readFile(await saved.path(), 'utf8'));
  expect(scores.map(({ name }) => name)).toEqual(['Robert']);
});
