import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { chromiumLaunchOptions } from '../../src/build/chromium.ts';
import { arrive, offlineCopy } from '../e2e/app.ts';
import { PLAYERS, startShortMatch } from '../e2e/players/index.ts';
import { PHONE, slowDown, withPhone } from './phone.ts';
import { againstFloor, median } from './stats.ts';

const RUNS = 11;
const SLOW_LINE = { offline: false, latency: 400, downloadThroughput: 50_000, uploadThroughput: 50_000 };

async function watchFor(page, selector) {
  await page.addInitScript(`window.watched = ${JSON.stringify(selector)}`);
  await page.addInitScript({ path: 'tests/bench/marks.js' });
}

/** Loads a page and leaves it alone, since asking it anything would take its processor. */
async function load(page, url, quietMs) {
  await page.goto(url);
  await sleep(quietMs);
  await page.waitForFunction(() => window.marks.paint && window.marks.shown, null, { polling: quietMs });
  return page.evaluate(() => window.marks);
}

async function coldVisit(open, site) {
  const page = await open(site);
  await watchFor(page, 'dialog[open] input, body > button');
  // Lets the new browser context finish starting.
  await sleep(700);
  const devtools = await slowDown(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', SLOW_LINE);
  const marks = await load(page, './', 500);
  await page.close();
  return marks;
}

export function benchColdVisit() {
  return withPhone(async ({ app, floor, open }) => {
    const [floors, visits] = [[], []];
    for (let run = 0; run < RUNS; run++) {
      floors.push((await coldVisit(open, floor)).paint);
      visits.push(await coldVisit(open, app));
    }
    const row = (time, target) => againstFloor(median(visits.map(time)), median(floors), target);
    console.log(`Cold visit, medians of ${RUNS}`);
    console.table({
      'first paint of home': row(({ paint }) => paint, 1.3),
      'first-visit dialog takes input': row(({ paint, shown }) => Math.max(paint, shown), 1.6),
      "the app's code has started": row(({ started }) => started, undefined),
    });
  });
}

export function benchLaunch() {
  return withPhone(async ({ app, floor }) => {
    // A profile on disk, as an installed app has: a private one keeps no compiled code.
    const context = await chromium.launchPersistentContext('', {
      ...chromiumLaunchOptions(),
      ...PHONE,
      baseURL: app.url,
    });
    const page = await context.newPage();
    await page.goto(floor.url);
    await page.evaluate(() => navigator.serviceWorker.register('sw.js'));
    await offlineCopy(page);
    await arrive(page);
    await offlineCopy(page);
    for (const [game, { move }] of Object.entries(PLAYERS)) {
      await startShortMatch(page, game);
      await move(page);
    }
    await page.goto('./#/');
    await page.close();
    app.stop();
    floor.stop();

    const launch = async (url, shown) => {
      const fresh = await context.newPage();
      await watchFor(fresh, shown);
      await sleep(400);
      await slowDown(fresh);
      const marks = await load(fresh, url, 900);
      await fresh.close();
      return Math.max(marks.paint, marks.shown);
    };
    const times = { floor: [], ...Object.fromEntries(Object.keys(PLAYERS).map((game) => [game, []])) };
    for (let run = 0; run < RUNS; run++) {
      for (const name of Object.keys(times)) {
        times[name].push(
          await (name === 'floor'
            ? launch(floor.url, 'button')
            : launch(`./#/${name}`, '[data-game] .board')),
        );
      }
    }
    await context.close();
    const { floor: floors, ...games } = times;
    console.log(`Offline launch to a resumed game, medians of ${RUNS}`);
    console.table(
      Object.fromEntries(
        Object.entries(games).map(([game, all]) => [game, againstFloor(median(all), median(floors), 3)]),
      ),
    );
  });
}
