import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { sums, WRITERS } from './files.ts';
import { SAMPLES } from './reading.ts';

const folder = mkdtempSync(join(tmpdir(), 'deck-'));
afterAll(() => rmSync(folder, { recursive: true }));

// Bundled, the command starts several times faster than under tsx.
beforeAll(() =>
  build({
    configFile: false,
    publicDir: false,
    logLevel: 'silent',
    ssr: { noExternal: true },
    build: {
      ssr: 'src/cli/deck.ts',
      outDir: folder,
      rolldownOptions: { output: { entryFileNames: 'deck.mjs' } },
    },
  }),
);

/** Runs Node as npm would for someone standing in the samples' folder. */
const node = (...args) =>
  spawnSync(process.execPath, args, {
    env: { ...process.env, INIT_CWD: SAMPLES },
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
const deck = (...args) => node(join(folder, 'deck.mjs'), ...args);

test('prints the deck, and names skipped questions apart from it', () => {
  const { status, stdout, stderr } = node('--import', 'tsx', 'src/cli/deck.ts', 'aiken.txt');
  expect([status, JSON.parse(stdout).questions.length]).toEqual([0, 4]);
  expect(stderr).toMatch(/^Skipped line 15 .*Which month.*no ANSWER line/);
});

test('--answers settles an ambiguous file', () => {
  expect(JSON.parse(deck('ambiguous-index.json', '--answers=zero').stdout).questions[0].answer).toBe('42');
});

test.each([
  [['ambiguous-index.json'], /--answers=zero.*“42”\n.*--answers=one.*“36”/],
  [['cut-short.json'], /ends early/],
  [['missing.csv'], /missing.csv: There is no such file/],
  [['.'], /folder/],
  [['aiken.txt', '--answers=two'], /must be one of text, letter, zero, one/],
  [['aiken.txt', '--fast'], /Unknown option "fast"/],
  [[], /Name one quiz file/],
])('%j fails with its cause', (args, cause) => {
  expect(deck(...args)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringMatching(cause) });
});

test('a large deck comes whole through a pipe', () => {
  writeFileSync(join(folder, 'sums'), WRITERS.CSV(sums(5000)));
  expect(JSON.parse(deck(join(folder, 'sums')).stdout).questions).toEqual(sums(5000));
});
