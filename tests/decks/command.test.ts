import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sharp from 'sharp';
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

test('a guessed encoding names the flag that settles it', () => {
  const file = '../decks-more/code-page-1251.csv';
  expect(deck(file).stderr).toMatch(
    /^Warning: .*not Unicode.*--encoding[^]*--encoding=windows-1251 +Cyrillic +\w+.[а-яё]+\n/,
  );
  const { stdout, stderr } = deck(file, '--encoding=CP1251');
  expect(JSON.parse(stdout).questions[0].answer).toBe('ложка');
  expect(stderr).not.toMatch(/guess/);
});

test('a table that is in doubt shows its rows, and flags that read it', () => {
  const file = join(folder, 'doubt');
  writeFileSync(file, 'Moo?,Cow,Hen,Pig\nBaa?,Sheep,Cat,Dog\nOink?,Pig,Duck,Fox');
  const { status, stderr } = deck(file);
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/Baa\? +Sheep +Cat +Dog\n[^]*--columns=question,/),
  ]);
  const { stdout } = deck(file, '--columns=question,answer,wrong,wrong', '--heading=no');
  expect(JSON.parse(stdout).questions.map(({ answer }) => answer)).toEqual(['Cow', 'Sheep', 'Pig']);
});

test('pictures are printed scaled down', async () => {
  const png = await sharp({ create: { width: 1280, height: 640, channels: 3, background: 'red' } })
    .png()
    .toBuffer();
  writeFileSync(
    join(folder, 'red'),
    `[html]<img src="data:image/png;base64,${png.toString('base64')}">Colour?{=Red ~Blue}`,
  );
  const { stdout } = node('--import', 'tsx', 'src/cli/deck.ts', join(folder, 'red'));
  const [address] = Object.values(JSON.parse(stdout).images);
  expect(await sharp(Buffer.from(address.split(',')[1], 'base64')).metadata()).toMatchObject({
    format: 'jpeg',
    width: 640,
  });
});

test.each([
  [['ambiguous-index.json'], /--answers=zero.*“42”\n.*--answers=one.*“36”/],
  [['cut-short.json'], /ends early/],
  [['missing.csv'], /missing.csv: There is no such file/],
  [['.'], /folder/],
  [['aiken.txt', '--answers=two'], /must be one of text, letter, zero, one/],
  [['aiken.txt', '--columns=question,colour'], /--columns must be a list of these.*wrong/],
  [['aiken.txt', '--columns=option,answer'], /one column as the question/],
  [['aiken.txt', '--heading'], /--heading must be yes or no/],
  [['aiken.txt', '--encoding=klingon'], /--encoding must name an encoding/],
  [['header-only.csv'], /typed like this:\n\n1. Which animal says moo\?\nA. Duck/],
  [['aiken.txt', '--fast'], /Unknown option "fast"/],
  [[], /Name one quiz file/],
])('%j fails with its cause', (args, cause) => {
  expect(deck(...args)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringMatching(cause) });
});

test('a large deck comes whole through a pipe', () => {
  writeFileSync(join(folder, 'sums'), WRITERS.CSV(sums(5000)));
  expect(JSON.parse(deck(join(folder, 'sums')).stdout).questions).toEqual(sums(5000));
});
