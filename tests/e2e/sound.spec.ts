import { arrive, button, expect, test } from './app.ts';
import { openWith } from './planted.ts';
import { playToTheEnd, startShortMatch } from './players/index.ts';

/** Counts the notes started on a running context, and keeps the latest context. */
function listen(page) {
  return page.addInitScript(() => {
    window.notes = 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (...args) {
      window.audio = this.context;
      if (this.context.state === 'running') window.notes++;
      start.apply(this, args);
    };
  });
}

async function expectNextTapToSound(page, square) {
  await page.evaluate(() => (window.notes = 0));
  await page.locator(`[data-square="${square}"]`).tap();
  await page.waitForFunction(() => window.notes > 0);
}

test('the next tap brings sound back after the context is suspended, interrupted or frozen', async ({
  page,
}) => {
  await listen(page);
  await page.clock.install();
  await openWith(page, 'array');
  await startShortMatch(page, 'array');
  await button(page, 'Roll').click();
  await button(page, 'Submit').waitFor();
  await expectNextTapToSound(page, 0);

  await page.evaluate(() => window.audio.suspend());
  await expectNextTapToSound(page, 1);

  // iOS: the state is `interrupted`, and resuming does nothing.
  await page.evaluate(() =>
    Object.defineProperties(window.audio, {
      state: { value: 'interrupted' },
      resume: { value: () => new Promise(() => {}) },
    }),
  );
  await expectNextTapToSound(page, 2);

  // iOS: the state is `running`, and the clock stands still.
  await page.evaluate(() => {
    window.frozen = Object.defineProperty(window.audio, 'currentTime', { value: window.audio.currentTime });
  });
  await page.clock.runFor(1000);
  await expectNextTapToSound(page, 3);
  expect(await page.evaluate(() => [window.frozen.state, window.audio === window.frozen])).toEqual([
    'closed',
    false,
  ]);
});

test('a muted game makes no sound', async ({ page }) => {
  await listen(page);
  await arrive(page);
  await button(page, 'Mute').click();
  await startShortMatch(page, 'memory');
  await playToTheEnd(page, 'memory');
  expect(await page.evaluate(() => window.notes)).toBe(0);
});
