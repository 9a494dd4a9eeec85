import { setTimeout as sleep } from 'node:timers/promises';
import { groupBy } from '../../src/lib/group-by.ts';
import { button, radio, reach, setHidden } from '../e2e/app.ts';
import { lastPair } from '../e2e/planted.ts';
import { nextButton } from '../e2e/players/pig.ts';
import { wagerField } from '../e2e/players/stake.ts';
import { EVERYTHING, openWithPlay } from '../e2e/toys.ts';
import { slowDown, withPhone } from './phone.ts';

const REPEATS = 5;
const TARGET = 0.95;
const SETTLE_MS = 3000;

const toys = (page) => page.getByRole('list', { name: 'Toys' }).getByRole('button');

async function openRoom(page) {
  await openWithPlay(page, '', EVERYTHING);
  await toys(page).nth(40).waitFor();
}

async function startGame(page, route, choice) {
  await openWithPlay(page, route, EVERYTHING);
  if (choice) await radio(page, choice).check();
  await button(page, 'Start').click();
}

/** Each finds what to tap next, and says how long the movement lasts that the tap begins. */
const SCENES = {
  'a roll in Pig': {
    begin: (page) => startGame(page, 'pig', 'Friend'),
    async target(page) {
      for (let name; (name = await nextButton(page)) !== 'Roll';) await button(page, name).click();
      return button(page, 'Roll');
    },
    ms: 1000,
  },
  'a roll in Stake': {
    begin: (page) => startGame(page, 'stake'),
    async target(page) {
      await reach(page, 'betting');
      await wagerField(page).fill('1');
      return button(page, 'Go');
    },
    ms: 1300,
  },
  'a flip in Memory, 24 cards': {
    begin: (page) => startGame(page, 'memory', 'Insane'),
    target: (page) => page.getByRole('button', { name: 'face down' }).nth(7),
    ms: 400,
  },
  'a win in Memory': {
    async target(page) {
      const { save, turn } = lastPair();
      await openWithPlay(page, 'memory', EVERYTHING, { saves: [save] });
      await turn(page, 'first');
      return page.getByRole('button', { name: 'face down' });
    },
    ms: 4000,
    isOnce: true,
  },
  'toys in a full room': { begin: openRoom, target: (page, tap) => toys(page).nth(tap % 4), ms: 1000 },
};

/**
 * The compositor reports each frame that was due. `isLate` is Chromium's own measure of smoothness: something in motion
 * missed the frame. `isWhole` asks more: that the page's own work was done in time too, though nothing moved by it.
 */
function framesIn(traceEvents) {
  const reports = traceEvents
    .flatMap(({ name, args }) => (name === 'PipelineReporter' && args.frame_reporter) || [])
    .filter(({ state }) => state !== 'STATE_NO_UPDATE_DESIRED');
  return [...groupBy(reports, (report) => report.frame_sequence).values()].map((ofFrame) => ({
    isLate: ofFrame.some((report) => report.affects_smoothness),
    isWhole: ofFrame.every(({ state }) => state === 'STATE_PRESENTED_ALL'),
  }));
}

async function framesDuring(browser, page, act) {
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline.frame'] });
  await act();
  return framesIn(JSON.parse(await browser.stopTracing()).traceEvents);
}

async function framesOfTap(browser, page, control, ms) {
  const { x, y, width, height } = await control.boundingBox();
  await sleep(600);
  const devtools = await slowDown(page);
  const frames = await framesDuring(browser, page, async () => {
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await sleep(ms);
  });
  await devtools.detach();
  return frames;
}

export function benchFrames() {
  return withPhone(async ({ browser, app, open }) => {
    const table = {};
    for (const [name, { begin, target, ms, isOnce }] of Object.entries(SCENES)) {
      const frames = [];
      let page;
      for (let tap = 0; tap < REPEATS; tap++) {
        if (!page || isOnce) {
          await page?.close();
          page = await open(app);
          await begin?.(page);
        }
        frames.push(...(await framesOfTap(browser, page, await target(page, tap), ms)));
      }
      await page.close();
      if (frames.length === 0) throw new Error(`No frame was traced for ${name}`);
      const shareOf = (test) => frames.filter(test).length / frames.length;
      const onTime = shareOf(({ isLate }) => !isLate);
      table[name] = {
        frames: frames.length,
        'on time (%)': Number((100 * onTime).toFixed(1)),
        'whole (%)': Number((100 * shareOf(({ isWhole }) => isWhole)).toFixed(1)),
        met: onTime >= TARGET,
      };
    }
    console.log(`Frames from a tap until its movement ends, over ${REPEATS} taps`);
    console.table(table);
  });
}

const AT_REST = {
  async 'an idle room, after a toy was tapped'(page) {
    await openRoom(page);
    await toys(page).first().tap();
  },
  // The game is told that it is hidden while the browser goes on drawing, so whatever still moves is seen.
  async 'a page hidden in mid-roll'(page) {
    await startGame(page, 'pig', 'Friend');
    await button(page, 'Roll').tap();
    await setHidden(page, true);
    await reach(page, 'tumbling');
  },
};

export function benchRest() {
  return withPhone(async ({ browser, app, open }) => {
    const table = {};
    for (const [name, begin] of Object.entries(AT_REST)) {
      const page = await open(app);
      await begin(page);
      await sleep(SETTLE_MS);
      const animations = await page.evaluate(
        () => document.getAnimations().filter(({ playState }) => playState === 'running').length,
      );
      const { length: frames } = await framesDuring(browser, page, () => sleep(SETTLE_MS));
      table[name] = { animations, frames, met: animations + frames === 0 };
      await page.close();
    }
    console.log(`What still moves after ${SETTLE_MS / 1000} s`);
    console.table(table);
  });
}
