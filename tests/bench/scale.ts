import { deepStrictEqual } from 'node:assert';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { memoryLogic } from '../../machines/memory/logic.ts';
import { chromiumLaunchOptions } from '../../src/build/chromium.ts';
import { groupBy } from '../../src/lib/group-by.ts';
import { historyKeys } from '../../src/storage/results.ts';
import { buildTotals } from '../../src/storage/totals.ts';
import { backupOf, profile, realisticResults, save, seatOf } from '../backup/samples.ts';
import { button, radio, serve, storedRows, storeRows } from '../e2e/app.ts';
import { createDatabase, frozenDatabase } from '../storage/frozen.ts';
import { median } from './stats.ts';

export const SIZES = [{ size: 5000 }, { size: 50_000 }];
export const RUNS = 11;
const QUIET_MS = 700;
const FAMILY = [profile('ada', 'Ada'), profile('ben', 'Ben')];

/** How many times as long each may take with ten times the results. */
const TARGETS = {
  start: 1.5,
  progress: 1.5,
  dice: 1.5,
  diceLine: 1.5,
  finish: 1.5,
  backup: 10,
  restore: 10,
  migrate: 10,
};

/** Notes in the page when it last changed, and its longest task. */
function watchPage() {
  window.longestTask = 0;
  new MutationObserver(() => (window.lastChange = performance.now())).observe(document, {
    subtree: true,
    childList: true,
  });
  new PerformanceObserver((tasks) => {
    window.longestTask = Math.max(window.longestTask, ...tasks.getEntries().map(({ duration }) => duration));
  }).observe({ type: 'longtask' });
}

/** The page's time of its last change, once `selector` is showing and the page has gone quiet. */
export async function settledAt(page, selector) {
  await page.locator(selector).first().waitFor();
  await page.waitForFunction((quiet) => performance.now() - window.lastChange > quiet, QUIET_MS, {
    polling: 100,
  });
  return page.evaluate(() => window.lastChange);
}

export async function open({ page, url }, route = '') {
  await page.goto('about:blank');
  await page.goto(`${url}#/${route}`);
}

async function timed({ page, longestTasks }, name, job) {
  await page.evaluate(() => (window.longestTask = 0));
  const start = performance.now();
  await job();
  const time = performance.now() - start;
  (longestTasks[name] ??= []).push(await page.evaluate(() => window.longestTask));
  return time;
}

async function wipe({ page, url }) {
  await page.goto('about:blank');
  const session = await page.context().newCDPSession(page);
  await session.send('Storage.clearDataForOrigin', { origin: new URL(url).origin, storageTypes: 'all' });
}

/** From launch until home knows its player, on a version 1 database in which two results in five have a robot. */
async function timeMigration(device) {
  const { page, url, size } = device;
  await wipe(device);
  await page.goto(`${url}licences.txt`);
  await page.evaluate(createDatabase, frozenDatabase(1));
  const results = realisticResults(size, FAMILY);
  const stores = {
    results: results.map((result) => [result.id, result]),
    history: results.flatMap((result) =>
      historyKeys(result.seats[0].profileId, result).map((key) => [key, result.id]),
    ),
  };
  // As text, which crosses to the page far faster than objects do.
  const json = JSON.stringify(stores).replaceAll('"name":""', '"name":"Robo"');
  await page.evaluate(
    (text) =>
      new Promise((resolve) => {
        indexedDB.open('pocket-playroom').onsuccess = ({ target: { result: database } }) => {
          const transaction = database.transaction(['results', 'history'], 'readwrite');
          for (const [store, rows] of Object.entries(JSON.parse(text))) {
            rows.sort(([a], [b]) => (a < b ? -1 : 1));
            for (const [key, row] of rows) transaction.objectStore(store).put(row, key);
          }
          transaction.oncomplete = () => resolve(database.close());
        };
      }),
    json,
  );
  await open(device);
  const time = await settledAt(page, '.who:has-text("Ada")');
  (device.longestTasks.migrate ??= []).push(await page.evaluate(() => window.longestTask));
  return time;
}

/** From choosing the file to the end of the merge, on an empty device. */
export async function timeRestore(device) {
  const { page, file } = device;
  await wipe(device);
  await open(device);
  await page.locator('#welcome[open]').waitFor();
  return timed(device, 'restore', async () => {
    await page.getByLabel('Restore a backup').setInputFiles(file);
    await button(page, 'Restore').click();
    await page.getByText(/^Restored/).waitFor();
  });
}

async function timeBackup(device) {
  const { page } = device;
  await open(device, 'settings');
  await button(page, 'Back up').waitFor();
  return timed(device, 'backup', async () => {
    const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Back up').click()]);
    device.latestBackup = await download.path();
  });
}

async function timeStart(device) {
  await open(device);
  return settledAt(device.page, '.who');
}

async function timeProgress({ page }) {
  const start = await page.evaluate(() => {
    location.hash = '#/stats';
    return performance.now();
  });
  return (await settledAt(page, 'main.page')) - start;
}

async function timeDice({ page }) {
  const start = await page.evaluate(() => {
    location.hash = '#/dice';
    return performance.now();
  });
  return (await settledAt(page, '.dice-bars')) - start;
}

async function timeDiceLine({ page, longestTasks }) {
  const start = await radio(page, 'Settling').evaluate((chip) => {
    window.longestTask = 0;
    chip.click();
    return performance.now();
  });
  const time = (await settledAt(page, '.dice-lines')) - start;
  (longestTasks.diceLine ??= []).push(await page.evaluate(() => window.longestTask));
  return time;
}

/** From the tap that wins a game of Memory until its result is on the disk. */
async function timeFinish(device, run) {
  const { page } = device;
  const [player] = FAMILY;
  const dealt = memoryLogic.begin(
    { level: 'easy', theme: 'animals', peekMs: 1000 },
    [seatOf(player)],
    run,
    0,
  );
  const values = dealt.cards.map(({ value }) => value);
  const found = [...new Set(values)].slice(1).map((value) => ({ value, seat: 0 }));
  const state = { ...dealt, found, up: [0], turns: [found.length] };
  await storeRows(page, 'saves', [['ada/memory', save(`last-${run}`, [player], { game: 'memory', state })]]);
  await open(device, 'memory');
  const lastCard = `[aria-label="Card ${values.lastIndexOf(values[0]) + 1}, face down"]`;
  await settledAt(page, lastCard);
  return page.locator(lastCard).evaluate(
    (card) =>
      new Promise((resolve) => {
        const start = performance.now();
        window.changes = new BroadcastChannel('pocket-playroom');
        window.changes.onmessage = ({ data }) =>
          data.includes('results') && resolve(performance.now() - start);
        card.click();
      }),
  );
}

async function checkTotals({ page, size, latestBackup }) {
  const { results } = JSON.parse(readFileSync(latestBackup, 'utf8'));
  deepStrictEqual(results.length, size + RUNS);
  const rebuilt = [...groupBy(results, ({ game, seats }) => `${seats[0].profileId}/${game}`)]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, played]) => buildTotals(played[0].seats[0].profileId, played, []));
  deepStrictEqual(await storedRows(page, 'totals'), rebuilt);
}

const familyBackup = (size) =>
  backupOf({ profiles: FAMILY, settings: { playerId: 'ada' }, results: realisticResults(size, FAMILY) });

/** Prints each measure on the second device against the first. */
export function report(devices, targets, labels = devices.map(({ size }) => size)) {
  const table = {};
  for (const [name, target] of Object.entries(targets)) {
    const [first, second] = devices.map(({ times }) => median(times[name]));
    const tasks = devices[1].longestTasks[name];
    table[name] = {
      [`${labels[0]} (ms)`]: Math.round(first),
      [`${labels[1]} (ms)`]: Math.round(second),
      ratio: Number((second / first).toFixed(2)),
      target,
      met: second / first <= target,
      ...(tasks && { 'longest task (ms)': median(tasks) }),
    };
  }
  console.table(table);
}

/** A browser profile on disk, since a private one keeps IndexedDB in memory. */
async function openOnDisk(folder) {
  const context = await chromium.launchPersistentContext(join(folder, 'profile'), {
    ...chromiumLaunchOptions(),
    viewport: { width: 360, height: 640 },
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
  });
  context.setDefaultTimeout(600_000);
  await context.addInitScript(watchPage);
  return context;
}

/** Runs a benchmark with a device for each `{ size, build }`: an origin of its own, and a backup of that size. */
export async function withDevices(kinds, backupWith, run) {
  const folder = mkdtempSync(join(tmpdir(), 'playroom-scale-'));
  const context = await openOnDisk(folder);
  const devices = [];
  try {
    const page = await context.newPage();
    for (const { size, build } of kinds) {
      const file = join(folder, `${size}.json`);
      writeFileSync(file, JSON.stringify(backupWith(size)));
      devices.push({ ...(await serve(build)), page, size, file, times: {}, longestTasks: {} });
    }
    return await run(devices);
  } finally {
    await context.close();
    for (const { stop } of devices) stop();
    rmSync(folder, { recursive: true, force: true });
  }
}

/** The devices take turns, so that a busy moment falls on all of them. */
export async function measure(devices, runs, measures) {
  for (let run = 0; run < runs; run++) {
    for (const device of devices) {
      for (const [name, time] of Object.entries(measures))
        (device.times[name] ??= []).push(await time(device, run));
    }
  }
}

/** Prints how the production build in dist/ slows with ten times the results, and checks its cached totals. */
export function benchScale(longRuns = 3) {
  return withDevices(SIZES, familyBackup, async (devices) => {
    await measure(devices, longRuns, { migrate: timeMigration, restore: timeRestore });
    await measure(devices, RUNS, {
      start: timeStart,
      progress: timeProgress,
      dice: timeDice,
      diceLine: timeDiceLine,
      finish: timeFinish,
    });
    await measure(devices, longRuns, { backup: timeBackup });
    console.log(`Scale: medians of ${RUNS} runs, and of ${longRuns} for backup, restore and migrate`);
    report(devices, TARGETS);
    for (const device of devices) {
      await open(device);
      await checkTotals(device);
    }
    console.log('Cached totals equal a rebuild from the results, at both sizes.');
  });
}

/** Prints how long dist/ takes to restore a long backup, against the build in the folder that `OLD_BUILD` names. */
export async function benchRestore(runs = 3) {
  const build = process.env.OLD_BUILD;
  if (!build) return console.log('Restore: skipped. Set OLD_BUILD to the dist folder of commit 416da92.');
  const [, { size }] = SIZES;
  await withDevices([{ size, build }, { size }], familyBackup, async (devices) => {
    await measure(devices, runs, { restore: timeRestore });
    console.log(`Restoring ${size} results: medians of ${runs} runs`);
    report(devices, { restore: 0.5 }, ['old build', 'this build']);
  });
}
