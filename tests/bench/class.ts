import { taskPartKey } from '../../src/storage/schema.ts';
import { backupOf, task } from '../backup/samples.ts';
import { classOf, classResults } from '../class/sample.ts';
import { button } from '../e2e/app.ts';
import { gateAnswer } from '../e2e/gate.ts';
import { measure, open, report, RUNS, settledAt, SIZES, timeRestore, withDevices } from './scale.ts';

const TARGET = 1.5;
const CHILDREN = classOf(40);
const TASK = task('task', { tables: [7, 8], deck: { id: 'space', name: 'Space' } });
const PARTS = { practice: 'tables', trivia: 'deck' };

function classBackup(size) {
  // Most of the class has done the task, at either size.
  const results = classResults(size, CHILDREN).map((result, index) =>
    index < 500 && PARTS[result.game]
      ? { ...result, task: taskPartKey(TASK.id, PARTS[result.game]) }
      : result,
  );
  return backupOf({ profiles: CHILDREN, tasks: [TASK], results });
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
export function benchClass() {
  return withDevices(SIZES, classBackup, async (devices) => {
    await measure(devices, 1, { restore: timeRestore });
    await measure(devices, RUNS, { open: timeOpening });
    console.log(`Class view with ${CHILDREN.length} children: medians of ${RUNS} runs`);
    report(devices, { open: TARGET });
  });
}
