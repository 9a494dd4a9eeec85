import { range } from '../../machines/shared/list.ts';
import { profile } from '../backup/samples.ts';
import { resultOf } from '../progress/results.ts';
import { button, expect, holdBack, radio, reach, storedRows, test } from './app.ts';
import { expectAccessible } from './axe.ts';
import { ADA, lastPair } from './planted.ts';
import { expectTidy } from './tidy.ts';
import { EVERYTHING, openWithPlay } from './toys.ts';

const TOY_FILES = /assets\/toys-/;

const link = (page, name) => page.getByRole('link', { name });
const shelves = (page) => page.getByRole('list', { name: 'Toys' });
const onShow = (page) => shelves(page).getByRole('listitem');
const announced = (page) => page.locator('.prize[aria-live="polite"] > .unseen');
const memoryGames = (count) => range(count).map((index) => resultOf('ada', index, 'memory'));

/** Returns the function that lets their code through. */
const holdBackToys = (page) => holdBack(page, TOY_FILES);

test('a first game earns toys, which are presented, outlast a reload and then stand at home', async ({
  page,
}) => {
  const { save, finish } = lastPair();
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  await openWithPlay(page, '', [], { saves: [save] });
  await expect(page.getByText('Finish a game to get your first toy!')).toBeVisible();
  await expect(shelves(page)).toBeAttached();
  await expect(onShow(page)).toHaveCount(0);
  expect(asked.filter((url) => TOY_FILES.test(url))).toEqual([]);

  await link(page, 'Memory').click();
  await finish(page);
  const both =
    'A new toy: Teddy bear! For finishing a game of Memory. A new toy: Butterfly! For 5 stars on Easy.';
  await expect(announced(page)).toHaveText(both);
  await expectAccessible(page);
  await page.reload();
  await expect(announced(page)).toHaveText(both);
  await button(page, 'Another new toy').press('Enter');
  await expect(page.locator('.parcel-label b')).toHaveText('Butterfly');

  await page.goto('./?again#/');
  await expect(onShow(page)).toHaveCount(2);
});

test('a friend gets their own toy, and none is presented that earlier play had earned', async ({ page }) => {
  const players = [ADA, profile('ben', 'Ben')];
  const { save, finish } = lastPair(players);
  await openWithPlay(page, 'memory', memoryGames(3), { profiles: players, saves: [save] });
  await finish(page);
  await expect(announced(page)).toHaveText('A new toy for Ben: Teddy bear! For finishing a game of Memory.');
});

test('a toy that is slow to arrive does not move Play again', async ({ page }) => {
  const letThrough = await holdBackToys(page);
  const { save, finish } = lastPair();
  await openWithPlay(page, 'memory', [], { saves: [save] });
  await finish(page);
  const before = await button(page, 'Play again').boundingBox();
  letThrough();
  await page.locator('.parcels').waitFor();
  expect(await button(page, 'Play again').boundingBox()).toEqual(before);
});

test('an ending and home work where the toys cannot be fetched', async ({ page }) => {
  await page.route(TOY_FILES, (route) => route.abort());
  const { save, finish } = lastPair();
  await openWithPlay(page, 'memory', [], { saves: [save] });
  await finish(page);
  await button(page, 'Play again').click();
  await reach(page, 'choosing');
  await link(page, 'Home').click();
  await expect(link(page, 'Memory')).toContainText('Continue');
});

test('a full room fits the screen, moves nothing as it fills, and every toy can be reached', async ({
  page,
}) => {
  const letThrough = await holdBackToys(page);
  await openWithPlay(page, '', EVERYTHING);
  await link(page, 'change player').waitFor();
  const boxes = () => Promise.all([link(page, 'Pig').boundingBox(), page.locator('.shelves').boundingBox()]);
  const before = await boxes();
  letThrough();
  await expect(onShow(page).nth(40)).toBeAttached();
  expect(await boxes()).toEqual(before);
  await expectAccessible(page);

  await button(page, 'Abacus').press('Enter');
  await expect(page.locator('.toy-name')).toHaveText('Abacus');
  for (const key of ['ArrowDown', 'ArrowDown', 'End']) await page.keyboard.press(key);
  await expect(onShow(page).last().getByRole('button')).toBeFocused();
  await expect(onShow(page).last()).toBeInViewport({ ratio: 0.9 });
  await page.keyboard.press('Tab');
  await expect(link(page, 'Array Game')).toBeFocused();

  await expectTidy(page, 'a full room');
  await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
  await expect(button(page, 'Abacus').locator('svg')).toBeVisible();
  await page.evaluate(() => (document.documentElement.style.fontSize = ''));
  for (const [width, height] of [
    [360, 640],
    [640, 360],
    [768, 1024],
    [1024, 768],
  ]) {
    await page.setViewportSize({ width, height });
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(height);
  }
});

test('the toy box puts toys away, says how to get the rest, and dangles none of a hidden game', async ({
  page,
}) => {
  const child = { ...ADA, hiddenGames: { pig: true, stake: true } };
  await openWithPlay(page, '', [...memoryGames(4), resultOf('ada', 9, 'pig')], { profiles: [child] });
  await expect(onShow(page)).toHaveCount(4);
  await link(page, 'Toy box').click();
  await expect(link(page, 'Finish 5 games of Memory')).toContainText('4 of 5');
  await expect(page.getByRole('checkbox', { name: 'Piglet' })).toBeChecked();
  await expect(link(page, /Pig|Stake/)).toHaveCount(0);
  await page.getByRole('checkbox', { name: 'Duck' }).press('Space');
  await expect.poll(() => storedRows(page, 'profiles')).toMatchObject([{ toysOnShow: { duck: false } }]);
  await expectAccessible(page);
  await expectTidy(page, 'the toy box');

  await link(page, 'Home').click();
  await expect(onShow(page)).toHaveCount(3);
  await expect(button(page, 'Duck')).toHaveCount(0);
});

test('a toy unlocks its avatar for its owner alone', async ({ page }) => {
  await openWithPlay(page, 'players', memoryGames(8), { profiles: [ADA, profile('ben', 'Ben')] });
  await button(page, 'Edit Ben').click();
  await button(page, 'More avatars').click();
  await expect(radio(page, 'Unicorn')).toHaveAccessibleDescription(/Finish 8 games of Memory/);
  await expect(radio(page, 'Unicorn')).toBeDisabled();
  await button(page, 'Close').click();

  await button(page, 'Edit Ada').click();
  await button(page, 'More avatars').click();
  await radio(page, 'Unicorn').check();
  await expect(radio(page, 'Diplodocus')).toBeDisabled();
  await button(page, 'Save').click();
  await expect.poll(() => storedRows(page, 'profiles')).toMatchObject([{ avatar: 'unicorn' }, {}]);
});

test.describe('with motion', () => {
  test.use({ contextOptions: { reducedMotion: 'no-preference' } });

  test('a parcel opens large, lets no tap through, and is put down in its place', async ({ page }) => {
    const { save, finish } = lastPair();
    await openWithPlay(page, 'memory', memoryGames(1), { saves: [save] });
    await page.evaluate(() => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync('.unwrapping > div { animation-play-state: paused }');
      document.adoptedStyleSheets.push(sheet);
    });
    await finish(page);
    const parcel = page.locator('.unwrapping > div');
    const seenAt = (ms) =>
      parcel.evaluate((element, time) => {
        element.getAnimations()[0].currentTime = time;
        const { x, y, width, height } = element.getBoundingClientRect();
        const middle = [x + width / 2, y + height / 2];
        return { middle, width, takesTaps: element.contains(document.elementFromPoint(...middle)) };
      }, ms);
    const opened = await seenAt(3000);
    expect([opened.width > 150, opened.takesTaps]).toEqual([true, true]);
    await expect(page.locator('.unwrapping')).toHaveAttribute('style', /--way/);
    const { x, y, width, height } = await page.locator('.parcel-stage').boundingBox();
    const { middle } = await seenAt(3899);
    expect(Math.hypot(middle[0] - x - width / 2, middle[1] - y - height / 2)).toBeLessThan(20);
  });
});
