import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { describe, expect, it, onTestFinished } from 'vitest';
import { decks } from '../../src/build/decks.ts';
import { packs, packsOf } from '../../src/build/packs.ts';
import { serviceWorker } from '../../src/build/service-worker.ts';
import { MAX_FILE_BYTES } from '../../src/quiz-files/limits.ts';

const moo = { question: 'Who says moo?', options: ['Cow', 'Duck'], answer: 'Cow' };
const baa = { question: 'Who says baa?', options: ['Cow', 'Sheep'], answer: 'Sheep' };
const PLAIN = { levels: [], pictures: 0, needsNoReading: false };
const native = (category, ...questions) => JSON.stringify({ version: 1, category, questions });

/** A site that has these files in public/decks/, and nothing else but their list. */
function siteWith(files) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'decks-')));
  onTestFinished(() => rmSync(root, { recursive: true }));
  mkdirSync(join(root, 'public/decks'), { recursive: true });
  for (const [name, content] of Object.entries(files))
    writeFileSync(join(root, 'public/decks', name), content);
  writeFileSync(join(root, 'main.js'), "import decks from 'virtual:decks'; report(decks);");
  return root;
}

async function buildWith(files) {
  const root = siteWith(files);
  const { output } = await build({
    root,
    configFile: false,
    logLevel: 'silent',
    plugins: [decks(), packs()],
    build: { write: false, rolldownOptions: { input: join(root, 'main.js') } },
  });
  const written = Object.fromEntries(output.map(({ fileName, source }) => [fileName, source]));
  const listingsIn = (tag) => JSON.parse(written[`assets/${tag}/${packsOf(output[0])}`])[0];
  return { listings: listingsIn('en'), listingsIn, written };
}

/** The decks that the service worker of such a site would store. */
async function offlineDecksOf(files) {
  const root = siteWith(files);
  mkdirSync(join(root, 'src/shell/worker'), { recursive: true });
  writeFileSync(join(root, 'src/shell/worker/sw.ts'), 'report(self.__WB_MANIFEST);');
  await build({
    root,
    configFile: false,
    logLevel: 'silent',
    plugins: [decks(), packs(), VitePWA({ ...serviceWorker(['es2022']), manifest: false })],
    build: { rolldownOptions: { input: join(root, 'main.js') } },
  });
  return readFileSync(join(root, 'dist/sw.js'), 'utf8').match(/decks\/[^"]+/g);
}

describe('the decks plugin', () => {
  it('lists every file but hidden ones', async () => {
    const { listings } = await buildWith({
      'farm.json': native('Farm', moo, baa),
      'year 2.cows.json': `\ufeff${native('Cows', moo)}`,
      '.DS_Store': '\0',
    });
    expect(listings).toEqual([
      { id: 'farm', category: 'Farm', size: 2, ...PLAIN, url: 'decks/farm.json' },
      { id: 'year 2.cows', category: 'Cows', size: 1, ...PLAIN, url: 'decks/year 2.cows.json' },
    ]);
  });

  it('gives each language its own copy of a translated deck, and one file of any other', async () => {
    const { listingsIn, written } = await buildWith({
      'animals.json': readFileSync('public/decks/animals.json'),
      'farm.json': native('Farm', moo),
    });
    const [animals, farm] = listingsIn('de');
    expect(animals).toMatchObject({ category: 'Tiere', url: expect.stringMatching(/^assets\/de\//) });
    expect(JSON.parse(written[animals.url]).language).toBe('de');
    expect(farm).toEqual(listingsIn('en')[1]);
  });

  it('converts a file of another kind, so that playing it needs no reader', async () => {
    const { listings, written } = await buildWith({
      'farm.csv': 'Question,A,B,Answer\nWho says moo?,Cow,Duck,A',
    });
    expect(listings).toEqual([
      { id: 'farm', category: 'Farm', size: 1, ...PLAIN, url: 'decks/farm.csv.json' },
    ]);
    expect(JSON.parse(written['decks/farm.csv.json']).questions).toEqual([moo]);
  });

  it("lists a deck's levels and pictures, and names its own images by their hashes", async () => {
    const { listings, written } = await buildWith({
      'flags.json': readFileSync('tests/fixtures/formats/deck-v2.json'),
    });
    expect(listings).toMatchObject([{ levels: [1, 3], pictures: 4, url: 'decks/flags.json.json' }]);
    expect(Object.keys(JSON.parse(written['decks/flags.json.json']).images)).toContain(
      listings[0].cover.image,
    );
    expect(listings[0].cover.image).toMatch(/^image-/);
  });

  it('puts a deck as large as a quiz file may be in the offline copy', async () => {
    const largest = native('Farm', moo).padEnd(MAX_FILE_BYTES);
    expect(await offlineDecksOf({ 'farm.json': largest })).toEqual(['decks/farm.json']);
  });

  it('keeps only the conversion of a file of another kind offline', async () => {
    const files = { 'farm.csv': 'Question,A,B,Answer\nWho says moo?,Cow,Duck,A' };
    expect(await offlineDecksOf(files)).toEqual(['decks/farm.csv.json']);
  });

  it.each([
    [
      'a file over the limit',
      { 'big.json': native('Farm', moo).padEnd(MAX_FILE_BYTES + 1) },
      /big\.json: This file is larger than 10 MB/,
    ],
    [
      'a picture that is not built in',
      {
        'bad.json': JSON.stringify({
          version: 2,
          category: 'Farm',
          questions: [{ ...moo, picture: { image: 'builtin:yeti', description: 'A yeti' } }],
        }),
      },
      /bad\.json: Question 1 .*builtin:yeti/,
    ],
    [
      'an answer that is not an option',
      { 'bad.json': native('Farm', moo, { ...baa, answer: 'Goat' }) },
      /bad\.json: Question 2 \(“Who says baa\?”\).*Goat/,
    ],
    ['JSON that is cut short', { 'bad.json': native('Farm', moo).slice(0, -3) }, /bad\.json: .*JSON/],
    ['a deck without questions', { 'bad.json': native('Farm') }, /bad\.json: .*no questions/],
    [
      'a question that a reader would skip',
      { 'bad.csv': 'Question,A,B,Answer\nWho says moo?,Cow,Duck,A\nWho says baa?,Cow,Sheep,' },
      /bad\.csv: \w+ 3 \(“Who says baa\?”\)/,
    ],
    [
      'answers that read two ways',
      { 'bad.json': JSON.stringify([{ question: 'Who?', options: ['Cow', 'Duck', 'Hen'], answer: 1 }]) },
      /bad\.json: .*counting from 0/,
    ],
    ['a file that is no quiz', { 'notes.txt': 'Buy milk' }, /notes\.txt: No questions/],
    [
      'two files with one id',
      { 'farm.JSON': native('Farm', moo), 'farm.txt': native('Yard', baa) },
      /farm\.txt: Another file/,
    ],
    ['a name that no address can hold', { 'quiz #1.json': native('Farm', moo) }, /quiz #1\.json: .*Rename/],
  ])('fails the build on %s', async (_, files, message) => {
    await expect(buildWith(files)).rejects.toThrow(message);
  });
});
