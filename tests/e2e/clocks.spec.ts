import { button, expect, reach, setHidden, storedRows, test } from './app.ts';
import { ADA, openWith } from './planted.ts';
import { move } from './players/array.ts';

const HOUR = 60 * 60 * 1000;

/** Starts the Array Game with time standing still, to be wound by hand. */
async function startPaused(page) {
  await page.clock.install({ time: 0 });
  await openWith(page, 'array');
  await button(page, 'Start').waitFor();
  await page.clock.pauseAt(HOUR);
  await button(page, 'Start').click();
  await expect(page.getByRole('timer')).toHaveText('10:00');
}

test('the countdown counts only the time that the game is watched', async ({ page }) => {
  await startPaused(page);
  const after = async (ms, shown) => {
    await page.clock.runFor(ms);
    await expect(page.getByRole('timer')).toHaveText(shown);
  };
  await after(5000, '9:55');

  await setHidden(page, true);
  await after(60_000, '9:55');
  await setHidden(page, false);
  await after(1000, '9:54');

  for (const [time, shown] of [
    [48 * HOUR, '9:53'],
    [0, '9:52'],
  ]) {
    await page.clock.setSystemTime(time);
    await after(1000, shown);
  }

  // A device that sleeps without saying so wakes to one late beat.
  await page.clock.fastForward(HOUR);
  await after(0, '9:51');

  await button(page, 'How to play').click();
  await after(60_000, '9:51');
  await button(page, 'Close').click();
  await page.reload();
  await after(0, '9:51');
});

test('a 0:45 game is recorded as 0:45, though it was paused in mid-second and its last beat came late', async ({
  page,
}) => {
  const choices = { array: { minutes: '0', seconds: '45' } };
  await page.clock.install({ time: 0 });
  await openWith(page, 'array', { profiles: [{ ...ADA, choices }] });
  await button(page, 'Start').waitFor();
  await page.clock.pauseAt(HOUR);
  await button(page, 'Start').click();
  await expect(page.getByRole('timer')).toHaveText('0:45');
  await page.clock.runFor(700);
  await setHidden(page, true);
  await setHidden(page, false);
  await page.clock.runFor(44_000);
  await expect(page.getByRole('timer')).toHaveText('0:01');
  await page.clock.fastForward(1600);
  await expect.poll(() => storedRows(page, 'results')).toMatchObject([{ ending: 'time', playedMs: 45_000 }]);
  await page.clock.resume();
  await button(page, 'Leaderboard').click();
  await expect(page.locator('.results li')).toContainText('Time ran out · 0:45');
});

test("hiding and showing the app never starts the computer's turn twice", async ({ page }) => {
  await page.clock.install();
  await openWith(page, 'array');
  await button(page, 'Start').click();
  for (let moves = 0; moves < 3; moves++) await move(page);
  await reach(page, 'answering');
  await setHidden(page, true);
  await move(page);
  await page.clock.runFor(10_000);
  expect(await reach(page, 'settling', 'thinking', 'placing', 'rolling')).toBe('settling');

  for (let flips = 0; flips < 11; flips++) {
    await setHidden(page, flips % 2 === 1);
    await page.clock.runFor(150);
  }
  await page.clock.runFor(10_000);
  await reach(page, 'rolling');
  await expect
    .poll(async () => (await storedRows(page, 'saves'))[0]?.state.players.map(({ rolls }) => rolls.length))
    .toEqual([1, 1]);
});
