import { deepStrictEqual } from 'node:assert';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { memoryLogic } from '../../machines/memory/logic.ts';
import { chromiumLaunchOptions } from '../../src/build/chromium.ts';
import { groupBy } from '../../src/lib/group-by.ts';
import { buildTotals } from '../../src/storage/totals.ts';
import { backupOf, profile, realisticResults, save, seatOf } from '../backup/samples.ts';
import { button, radio, serve, storedRows, storeRows } from '../e2e/app.ts';
import { createDatabase, frozenDatabase } from '../storage/frozen.ts';
import { median } from './stats.ts';

export const SIZES = [5000, 50_000];
const RUNS = 11;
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
  // As text, which crosses to the page far faster than objects do.
  const json = JSON.stringify(realisticResults(size, FAMILY)).replaceAll('"name":""', '"name":"Robo"');
  await page.evaluate((text) => {
    const results = JSON.parse(text).sort((a, b) => (a.id < b.id ? -1 : 1));
    return new Promise((resolve) => {
      indexedDB.open('pocket-playroom').onsuccess = ({ target: { result: database } }) => {
        const transaction = database.transaction('results', 'readwrite');
        for (const result of results) transaction.objectStore('results').put(result, result.id);
        transaction.oncomplete = () => resolve(database.close());
      };
    });
  }, json);
  await open(device);
  const time = await settledAt(page, '.who:has-text("Ada")');
  (device.longestTasks.migrate ??= []).push(await page.evaluate(() => window.longestTask));
  return time;
}

/** From choosing the file to the end of the merge, on an empty device. */
async function timeRestore(device) {
  const { page, file } = device;
  await wipe(device);
  await open(device);
  await page.locator('#welcome[open]').waitFor();
  return timed(device, 'restore', async () => {
    await page.getByLabel('Restore a backup').setInputFiles(file);
    await button(page, 'Restore').click();
    await page.getByRole('heading', { name: 'Restored' }).waitFor();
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

function writeSample(folder, size) {
  const file = join(folder, `${size}.json`);
  const results = realisticResults(size, FAMILY);
  writeFileSync(file, JSON.stringify(backupOf({ profiles: FAMILY, settings: { playerId: 'ada' }, results })));
  return file;
}

function report(devices, longRuns) {
  const table = {};
  for (const [name, target] of Object.entries(TARGETS)) {
    const [small, large] = devices.map(({ times }) => median(times[name]));
    const tasks = devices[1].longestTasks[name];
    table[name] = {
      [`${SIZES[0]} (ms)`]: Math.round(small),
      [`${SIZES[1]} (ms)`]: Math.round(large),
      ratio: Number((large / small).toFixed(2)),
      target,
      met: large / small <= target,
      ...(tasks && { 'longest task (ms)': median(tasks) }),
    };
  }
  console.log(`Scale: medians of ${RUNS} runs, and of ${longRuns} for backup, restore and migrate`);
  console.table(table);
  return table;
}

/** A browser profile on disk, since a private one keeps IndexedDB in memory. Give each size an origin of its own. */
export async function openOnDisk(folder) {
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

/** Prints how the production build in dist/ slows with ten times the results, and checks its cached totals. */
export async function benchScale(longRuns = 3) {
  const folder = mkdtempSync(join(tmpdir(), 'playroom-scale-'));
  const context = await openOnDisk(folder);
  const devices = [];
  try {
    const page = await context.newPage();
    for (const size of SIZES) {
      devices.push({
        ...(await serve()),
        page,
        size,
        file: writeSample(folder, size),
        times: {},
        longestTasks: {},
      });
    }
    // The sizes take turns, so that a busy moment falls on both.
    const measure = async (runs, measures) => {
      for (let run = 0; run < runs; run++) {
        for (const device of devices) {
          for (const [name, time] of Object.entries(measures))
            (device.times[name] ??= []).push(await time(device, run));
        }
      }
    };
    await measure(longRuns, { migrate: timeMigration, restore: timeRestore });
    await measure(RUNS, {
      start: timeStart,
      progress: timeProgress,
      dice: timeDice,
      diceLine: timeDiceLine,
      finish: timeFinish,
    });
    await measure(longRuns, { backup: timeBackup });
    const table = report(devices, longRuns);
    for (const device of devices) {
      await open(device);
      await checkTotals(device);
    }
    console.log('Cached totals equal a rebuild from the results, at both sizes.');
    return table;
  } finally {
    await context.close();
    for (const { stop } of devices) stop();
    rmSync(folder, { recursive: true, force: true });
  }
}
