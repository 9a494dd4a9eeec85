import { readDeck } from '../../src/quiz-files/read.ts';
import { sums, WRITERS } from '../decks/files.ts';
import { median } from './stats.ts';

const RUNS = 5;
const BUDGET_MS = 1000;

async function medianTime(write, count) {
  const bytes = write(sums(count));
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    const start = performance.now();
    const reading = await readDeck(bytes, { fileName: 'sums' });
    times.push(performance.now() - start);
    if (reading.deck?.questions.length !== count) throw new Error(reading.message ?? 'Questions were lost');
  }
  return median(times);
}

/** Prints how long each format takes to read, and how that grows with ten times the questions. */
export async function benchDecks() {
  const table = {};
  for (const [format, write] of Object.entries(WRITERS)) {
    await medianTime(write, 1000); // warms the engine up
    table[format] = {};
    for (const count of [500, 2000]) {
      const [small, large] = [await medianTime(write, count), await medianTime(write, 10 * count)];
      table[format][`${count} (ms)`] = Number(small.toFixed(1));
      table[format][`${10 * count} (ms)`] = Number(large.toFixed(1));
      table[format][`${10 * count} ÷ ${count}`] = Number((large / small).toFixed(1));
    }
  }
  console.log(`Reading quiz files, median of ${RUNS} runs`);
  console.table(table);
  const slow = Object.keys(table).filter((format) => table[format]['5000 (ms)'] >= BUDGET_MS);
  if (slow.length > 0) throw new Error(`5,000 questions took a second or more: ${slow.join(', ')}`);
}
