import { arrive, button, radio, seeThroughTapCover } from '../e2e/app.ts';
import { chooseNumbers } from '../e2e/players/array.ts';
import { PLAYERS, playToTheEnd, startShortMatch } from '../e2e/players/index.ts';
import { withPhone } from './phone.ts';

const LONG_TASK_MS = 50;

/** The heaviest setup of each game. */
const HARDEST = {
  async array(page) {
    await radio(page, 'Hard').check();
    await chooseNumbers(page, { Rows: 14, Columns: 14 });
  },
  async pig(page) {
    await radio(page, 'Perfect').check();
    await page.getByText('More choices').click();
    await page.getByLabel('Coach').check();
  },
  memory: (page) => radio(page, 'Insane').check(),
  trivia: (page) => radio(page, 'Whole deck').check(),
};

/** From pressing Start to the end of a match, unthrottled, with animations and sound. */
export function benchLongTasks() {
  return withPhone(async ({ app, open }) => {
    const table = {};
    for (const game of Object.keys(PLAYERS)) {
      const page = await open(app);
      await seeThroughTapCover(page);
      await arrive(page, game);
      await HARDEST[game]?.(page);
      await button(page, 'Start').waitFor();
      await page.evaluate(() => {
        window.longTasks = [];
        new PerformanceObserver((list) =>
          window.longTasks.push(...list.getEntries().map(({ duration }) => duration)),
        ).observe({ type: 'longtask' });
      });
      await button(page, 'Start').click();
      await playToTheEnd(page, game);
      const tasks = (await page.evaluate(() => window.longTasks)).filter((ms) => ms > LONG_TASK_MS);
      table[game] = {
        'long tasks': tasks.length,
        'their lengths (ms)': tasks.join(', '),
        met: tasks.length === 0,
      };
      await page.close();
    }
    console.log(`Main-thread tasks over ${LONG_TASK_MS} ms in a whole match`);
    console.table(table);
  });
}

const GAMES = 100;
const SAMPLE_EVERY = 20;

/** The five games in turn in one page, with their pauses cut short. Each sample is at home, after collection. */
export function benchMemory() {
  return withPhone(async ({ app, open }) => {
    const page = await open(app, { reducedMotion: 'reduce' });
    await seeThroughTapCover(page);
    await page.addInitScript(() => {
      const wait = window.setTimeout;
      window.setTimeout = (run, ms = 0) => wait(run, ms / 20);
    });
    await arrive(page);
    const devtools = await page.context().newCDPSession(page);
    const ids = Object.keys(PLAYERS);
    const table = {};
    for (let played = 1; played <= GAMES; played++) {
      const game = ids[played % ids.length];
      await startShortMatch(page, game);
      await playToTheEnd(page, game);
      if (played % SAMPLE_EVERY > 0) continue;
      await page.goto('./#/');
      await page.locator('.tiles').waitFor();
      await page.waitForTimeout(1000);
      await devtools.send('HeapProfiler.collectGarbage');
      const { usedSize } = await devtools.send('Runtime.getHeapUsage');
      const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters');
      table[`after ${played}`] = {
        'heap (MB)': Number((usedSize / 1e6).toFixed(2)),
        'DOM nodes': nodes,
        listeners: jsEventListeners,
      };
    }
    console.log(`Memory over ${GAMES} games`);
    console.table(table);
  });
}
