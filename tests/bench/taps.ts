import { setTimeout as sleep } from 'node:timers/promises';
import { arrive, button, expect, radio, reach } from '../e2e/app.ts';
import { chooseNumbers, square } from '../e2e/players/array.ts';
import { nextButton } from '../e2e/players/pig.ts';
import { wagerField } from '../e2e/players/stake.ts';
import { options } from '../e2e/players/trivia.ts';
import { slowDown, withPhone } from './phone.ts';
import { againstFloor, median } from './stats.ts';

const TAPS = 21;

const arrayOf = (side) => ({
  route: 'array',
  choose: (page) => chooseNumbers(page, { Rows: side, Columns: side }),
  async prepare(page) {
    await button(page, 'Roll').click();
    await reach(page, 'marking');
  },
  target: (page, tap) => square(page, 1 + (tap % side), 1 + ((tap * 3) % (side - 1))),
});

const stakeOf = (enterWager) => ({
  route: 'stake',
  async target(page) {
    if ((await reach(page, 'betting', 'broke')) === 'broke') return button(page, 'Play again');
    await enterWager(page);
    return button(page, 'Go');
  },
});

/** For each game, its setup and what to tap next. */
const CASES = {
  'array 10×10': arrayOf(10),
  'array 14×14': arrayOf(14),
  pig: {
    route: 'pig',
    choose: (page) => radio(page, 'Friend').check(),
    target: async (page) => button(page, await nextButton(page)),
  },
  // The stepper's click is sent by script, so that it is not counted as a tap.
  'stake, stepped': stakeOf((page) => button(page, 'More').dispatchEvent('click')),
  'stake, typed': stakeOf((page) => wagerField(page).fill('1')),
  'memory, 24 cards': {
    route: 'memory',
    choose: (page) => radio(page, 'Insane').check(),
    target: (page) => page.getByRole('button', { name: 'face down' }).nth(7),
  },
  trivia: {
    route: 'trivia',
    choose: (page) => radio(page, 'Whole deck').check(),
    target: async (page) =>
      (await reach(page, 'asking', 'feedback')) === 'asking' ? options(page).first() : button(page, 'Next'),
  },
};

/** A page may act on the lift or on the click that follows it. Both are timed from the lift. */
function slowestOfEachTap(traceEvents) {
  const slowest = new Map();
  for (const { name, args } of traceEvents) {
    const { type, interactionId, duration } = (name === 'EventTiming' && args.data) || {};
    if (!interactionId || !['pointerup', 'click'].includes(type)) continue;
    slowest.set(interactionId, Math.max(duration, slowest.get(interactionId) ?? 0));
  }
  return [...slowest.values()];
}

/** Each tap's Event Timing, from the finger lifting to the frame on screen. The trace has it unrounded. */
async function timeTaps(browser, page, target) {
  // Lets the clicks of the setup be reported before the trace begins.
  await sleep(500);
  await slowDown(page);
  await browser.startTracing(page, { categories: ['devtools.timeline'] });
  for (let tap = 0; tap < TAPS; tap++) {
    const control = await target(page, tap);
    await expect(control).toBeEnabled();
    await expect(page.locator('.tap-cover')).toHaveCount(0);
    await control.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await control.boundingBox();
    // The pauses keep the driver's own work out of the tap's frame, and vary where in a frame it lands.
    await sleep(120 + ((tap * 7) % 17));
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await sleep(200);
  }
  // A tap is traced only once its frame is on screen, which may be after the last pause.
  await sleep(1000);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  await page.close();
  const durations = slowestOfEachTap(traceEvents);
  if (durations.length !== TAPS) throw new Error(`${durations.length} taps were traced, not ${TAPS}`);
  return durations;
}

export function benchTaps() {
  return withPhone(async ({ browser, app, floor, open }) => {
    const timeFloor = async () => {
      const plain = await open(floor);
      await plain.goto('./');
      return timeTaps(browser, plain, (page) => page.getByRole('button'));
    };
    const [floors, games] = [await timeFloor(), {}];
    for (const [name, { route, choose, prepare, target }] of Object.entries(CASES)) {
      const page = await open(app);
      await arrive(page, route);
      await choose?.(page);
      await button(page, 'Start').click();
      await prepare?.(page);
      games[name] = median(await timeTaps(browser, page, target));
    }
    floors.push(...(await timeFloor()));
    console.log(`Tap to paint, medians of ${TAPS}`);
    console.table(
      Object.fromEntries(
        Object.entries(games).map(([name, ms]) => [
          name,
          againstFloor(ms, median(floors), CASES[name].route === 'array' ? 1.5 : 2),
        ]),
      ),
    );
  });
}
