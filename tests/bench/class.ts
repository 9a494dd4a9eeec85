import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { taskPartKey } from '../../src/storage/schema.ts';
import { backupOf, task } from '../backup/samples.ts';
import { classOf, classResults } from '../class/sample.ts';
import { button, serve } from '../e2e/app.ts';
import { gateAnswer } from '../e2e/gate.ts';
import { open, openOnDisk, settledAt, SIZES } from './scale.ts';
import { median } from './stats.ts';

const RUNS = 11;
const TARGET = 1.5;
const CHILDREN = classOf(40);
const TASK = task('task', { tables: [7, 8], deck: { id: 'space', name: 'Space' } });
const PARTS = { practice: 'tables', trivia: 'deck' };

function writeSample(folder, size) {
  const file = join(folder, `${size}.json`);
  // Most of the class has done the task, at either size.
  const results = classResults(size, CHILDREN).map((result, index) =>
    index < 500 && PARTS[result.game]
      ? { ...result, task: taskPartKey(TASK.id, PARTS[result.game]) }
      : result,
  );
  writeFileSync(file, JSON.stringify(backupOf({ profiles: CHILDREN, tasks: [TASK], results })));
  return file;
}

async function restore(device, file) {
  const { page } = device;
  await open(device);
  await page.getByLabel('Restore a backup').setInputFiles(file);
  await button(page, 'Restore').click();
  await page.getByRole('heading', { name: 'Restored' }).waitFor();
}

/** From the tap that passes the gate, before which nothing of the class is read, until the page is whole. */
async function timeOpening(device) {
  const { page } = device;
  await open(device, 'class');
  await settledAt(page, 'dialog[open]');
  const start = await button(page, await gateAnswer(page)).evaluate((answer) => {
    const now = performance.now();
    answer.click();
    return now;
  });
  return (await settledAt(page, '.class-question')) - start;
}

/** Prints how the class view of the production build in dist/ slows with ten times the results. */
export async function benchClass() {
  const folder = mkdtempSync(join(tmpdir(), 'playroom-class-'));
  const context = await openOnDisk(folder);
  const devices = [];
  try {
    const page = await context.newPage();
    for (const size of SIZES) {
      devices.push({ ...(await serve()), page, times: [] });
      await restore(devices.at(-1), writeSample(folder, size));
    }
    // The sizes take turns, so that a busy moment falls on both.
    for (let run = 0; run < RUNS; run++) {
      for (const device of devices) device.times.push(await timeOpening(device));
    }
    const [small, large] = devices.map(({ times }) => median(times));
    console.log(`Class view with ${CHILDREN.length} children: medians of ${RUNS} runs`);
    console.table({
      open: {
        [`${SIZES[0]} (ms)`]: Math.round(small),
        [`${SIZES[1]} (ms)`]: Math.round(large),
        ratio: Number((large / small).toFixed(2)),
        target: TARGET,
        met: large / small <= TARGET,
      },
    });
  } finally {
    await context.close();
    for (const { stop } of devices) stop();
    rmSync(folder, { recursive: true, force: true });
  }
}
