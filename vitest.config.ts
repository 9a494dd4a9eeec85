import { readdirSync, readFileSync } from 'node:fs';
import { defineConfig } from 'vitest/config';

const FILES = readdirSync('tests', { recursive: true, encoding: 'utf8' })
  .map((path) => `tests/${path.replaceAll('\\', '/')}`)
  .filter((file) => file.endsWith('.test.ts'));

const MOSTLY_PURE = /^tests\/(decks|games|languages|machines|parcels|structure)\//;
const LEAVES_STATE = /\bvi\.|fake-indexeddb|\/(served|device|phones|language)\.ts'/;

/** Tests of plain functions share their workers, and so load each module once. Any other file gets its own. */
const isPure = (file: string): boolean =>
  MOSTLY_PURE.test(file) && !LEAVES_STATE.test(readFileSync(file, 'utf8'));

export default defineConfig({
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: '100%',
    pool: 'threads',
    projects: [
      { extends: true, test: { name: 'pure', include: FILES.filter(isPure), isolate: false } },
      { extends: true, test: { name: 'stateful', include: FILES.filter((file) => !isPure(file)) } },
    ],
  },
});
