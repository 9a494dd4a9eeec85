import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { arrayLogic } from '../../machines/array/logic.ts';
import { MAX_BACKUP_MB } from '../../src/backup/contents.ts';
import { BadFileError, problemBehind } from '../../src/backup/file-problem.ts';
import { describeProblem } from '../../src/backup/problem-text.ts';
import { readBackupFile } from '../../src/backup/read-file.ts';
import { CARDS } from '../../src/shell/cards.ts';
import { settings } from '../../src/storage/settings.ts';
import { backupFrom, becomeDevice, dump, expectCachesTrue, fileOf, restoreFile } from './device.ts';
import { backupOf, deck, profile, realisticResults, result, save, score } from './samples.ts';

const frozen = readFileSync('tests/fixtures/formats/backup-v1.json', 'utf8');
const readText = (content) => readBackupFile(new Blob([content]));
const reasonFor = (file) =>
  readBackupFile(file).then(
    () => 'accepted',
    (error) => describeProblem(problemBehind(error), CARDS),
  );
const ada = profile('ada', 'Ada');

test('a version 1 backup still restores', async () => {
  await becomeDevice();
  await restoreFile(new Blob([frozen]));
  const stores = await dump();
  expect(Object.values(stores.profiles).map(({ name }) => name)).toEqual(['Ada', 'Zoë']);
  expect(
    ['results', 'decks', 'scores', 'setAside'].map((store) => Object.keys(stores[store]).length),
  ).toEqual([5, 1, 2, 1]);
  const [{ state, version }] = Object.values(stores.saves);
  expect(arrayLogic.parse(state, version).seats[0].name).toBe('Ada');
  expect(settings.get().theme).toBe('dark');
  await expectCachesTrue(stores);
});

test.each([
  ['a byte order mark', `\ufeff${frozen}`],
  ['Windows line ends', frozen.replaceAll('\n', '\r\n')],
  ['full indentation', JSON.stringify(JSON.parse(frozen), null, 2)],
  ['one line', JSON.stringify(JSON.parse(frozen))],
  ['UTF-16', Buffer.from(`\ufeff${frozen}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${frozen}`, 'utf16le').swap16()],
  ['another list called results', frozen.replace('{', '{"notes": {\n  "results": [\n    {}\n  ]},')],
])('it reads the same with %s', async (_, content) => {
  expect(await readText(content)).toEqual(await readText(frozen));
});

test.each([
  [' \n', 'is empty'],
  ['name,score\nAda,3', 'not a Pocket Playroom backup'],
  [`// From the tablet\n${frozen}`, 'cut short'],
  ['// One line\n{"app":"pocket-playroom"', 'cut short'],
  ['[]', 'not a Pocket Playroom backup'],
  ['null', 'not a Pocket Playroom backup'],
  ['{"version": 7, "name": "something else"}', 'not a Pocket Playroom backup'],
  [Buffer.from([0x89, 0x50, 0x4e, 0x47]), 'not a Pocket Playroom backup'],
  [JSON.stringify({ version: 1, scores: [] }), 'holds Trivia scores'],
  [JSON.stringify(deck('d', 'Sums')), 'is a quiz deck'],
  ['{"version": 2, "app": "pocket-playroom"}', 'newer version'],
  ['{"version": 2, "profiles": {}}', 'newer version'],
  ['{"version": "1", "profiles": []}', 'its “version” part'],
  ['{"version": 1, "profiles": []}', 'its “saves” part'],
  [Buffer.from(`\ufeff${frozen}`, 'utf16le').subarray(0, 501), 'cut short'],
  [Buffer.from(frozen, 'latin1'), 'damaged letters'],
])('bad file %# is refused for its own reason', async (content, message) => {
  expect(await reasonFor(new Blob([content]))).toContain(message);
});

test('a file cut anywhere is called cut', async () => {
  const bytes = Buffer.from(frozen.trim());
  for (let length = 50; length < bytes.length; length += 7) {
    expect(await reasonFor(new Blob([bytes.subarray(0, length)]))).toContain('cut short');
  }
});

test.each(['profiles', 'saves', 'setAside', 'settings'])(
  'nesting past the limit in %s is refused',
  async (part) => {
    const rows = { profiles: [ada], saves: [save('m', [ada])], setAside: [{ key: 'k' }], settings: {} };
    const nested = (levels) =>
      new Blob([
        JSON.stringify(
          backupOf({
            ...rows,
            [part]: part === 'settings' ? { more: 'HERE' } : [{ ...rows[part][0], more: 'HERE' }],
          }),
        ).replace('"HERE"', '['.repeat(levels - 1) + ']'.repeat(levels - 1)),
      ]);
    expect(await reasonFor(nested(40))).toBe('accepted');
    for (const levels of [41, 2500, 100_000])
      expect(await reasonFor(nested(levels))).toContain(
        'nested more than 40 levels deep. Nothing was changed.',
      );
  },
);

test('an oversized file is refused unread', async () => {
  expect(await reasonFor({ size: MAX_BACKUP_MB * 1e6 + 1 })).toBe(
    'This file is too large: a backup can be up to 200 MB. Nothing was changed.',
  );
});

test('a long backup reads back whole, and 50,000 results fit well within the limit', async () => {
  const results = realisticResults(1000, [ada]);
  const file = await backupFrom({ profiles: [ada], results });
  const backup = await readBackupFile(file);
  expect(backup.results).toEqual(results.toSorted((a, b) => (a.id < b.id ? -1 : 1)));
  expect(file.size * 50 * 3).toBeLessThan(MAX_BACKUP_MB * 1e6);
});

const withSeat = (change) => result('r', [ada], { seats: [{ ...result('r', [ada]).seats[0], ...change }] });

test.each([
  ['profiles', profile('a/b'), 'id'],
  ['profiles', profile('a', ' '), 'name'],
  ['profiles', profile('a', 'A', { fixedLevels: [] }), 'fixedLevels'],
  ['results', result('r', [ada], { game: '*' }), 'game'],
  ['results', result('r', [ada], { endedAt: 9e15 }), 'endedAt'],
  ['results', result('r', []), 'seats'],
  ['results', withSeat({ rolls: [[1e9]] }), 'seats.0.rolls.0.0'],
  ['results', withSeat({ rolls: [[6], [1, 2.5]] }), 'seats.0.rolls.1.1'],
  ['results', withSeat({ rolls: [3] }), 'seats.0.rolls.0'],
  ['results', withSeat({ rolls: undefined }), 'seats.0.rolls'],
  ['saves', save('m', [ada], { savedAt: -1 }), 'savedAt'],
  ['decks', { ...deck('d', 'Sums'), questions: [{}] }, 'questions'],
  ['saves', save('m', [ada], { trail: [['a/b', 1]] }), 'trail.0.0'],
  ['profiles', profile('a', 'A', { changed: { constructor: null } }), 'changed'],
  ['scores', score('s', { playedAt: 'soon' }), 'playedAt'],
  ['scores', score('s', { score: 6 }), 'score'],
  ['scores', null, ''],
])('bad row %# of %s is named with its field', async (section, row, field) => {
  const noun = { profiles: 'player', results: 'result', saves: 'saved game', decks: 'deck', scores: 'score' };
  expect(await reasonFor(fileOf({ [section]: [row] }))).toContain(
    `${noun[section]} 1 ${field ? `has a missing or wrong “${field}”` : 'cannot be read'}.`,
  );
});

test.each(['__proto__', 'constructor'])('%s as an id, ending, variant or item is only text', async (word) => {
  const child = profile(word, 'Ada');
  const seats = [{ ...result('r', [child]).seats[0], answers: [{ item: word, right: true }] }];
  await becomeDevice();
  await restoreFile(
    fileOf({
      profiles: [child],
      decks: [deck(word, 'Sums')],
      results: [result('r', [child], { ending: word, variant: word, seats })],
    }),
  );
  const { tally, variants, attempts } = (await dump()).totals[`${word}/trivia`];
  expect([tally, variants, attempts].map(Object.keys)).toEqual([[word], [word], [word]]);
  expect([Object.keys(Object.prototype), Object.keys(Object)]).toEqual([[], []]);
});

test('with any one value changed, a file is either refused or restores soundly', async () => {
  const pathsIn = (value, path = []) =>
    Object.entries(typeof value === 'object' ? (value ?? {}) : {})
      .slice(0, Array.isArray(value) ? 2 : undefined)
      .flatMap(([key, inner]) => [[...path, key], ...pathsIn(inner, [...path, key])]);
  const odd = fc.constantFrom(undefined, null, -1, 0.5, 1e300, '', '__proto__', 'a/b', true, [], [null], {});
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...pathsIn(JSON.parse(frozen))), odd, async (path, value) => {
      const data = JSON.parse(frozen);
      path.slice(0, -1).reduce((inner, key) => inner[key], data)[path.at(-1)] = value;
      await becomeDevice();
      const outcome = await restoreFile(fileOf(data)).catch((error) => error);
      if (outcome instanceof Error) expect(outcome).toBeInstanceOf(BadFileError);
      else await expectCachesTrue(await dump());
    }),
    { seed: 6, numRuns: 300 },
  );
});
