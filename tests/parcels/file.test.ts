import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fileOf, fileText, readParcelFile } from '../../src/parcels/file.ts';
import { BASE, linkTo, problemOf } from './samples.ts';

const PARCEL = { kind: 'class', body: { profiles: [{ name: 'Zoë "{" 🦊', id: 'z' }], version: 3 } };
const TEXT = fileText(PARCEL);
const DATA = JSON.parse(TEXT);

const read = (...parts) => readParcelFile(new Blob(parts));
const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
const changed = (fields) => JSON.stringify({ ...DATA, ...fields });
const frozen = (name) => readFileSync(`tests/fixtures/formats/${name}`);

test('a file has neither of the keys that mark a backup', () => {
  expect(Object.keys(DATA)).toEqual(['app', 'parcel', 'kind', 'checksum', 'body']);
});

test.each([
  ['as it was saved', TEXT],
  ['with a BOM', `\ufeff${TEXT}`],
  ['in UTF-16', utf16(TEXT)],
  ['in big-endian UTF-16', utf16(TEXT).swap16()],
  ['laid out with CRLF', JSON.stringify(DATA, null, 2).replaceAll('\n', '\r\n')],
  ['with its keys in another order', changed({ body: { version: 3, profiles: PARCEL.body.profiles } })],
  ['with no checksum', changed({ checksum: undefined })],
  ['that holds a link', utf16(`For Monday:\r\n${linkTo(PARCEL, BASE)}\r\n`)],
])('a file is read %s', async (_, contents) => {
  expect(await read(contents)).toEqual(PARCEL);
});

test.each([
  ['emptyFile', ' \n'],
  ['damagedFile', TEXT.replace('Zoë', 'Zoe')],
  ['damagedFile', Buffer.from(TEXT, 'latin1')],
  ['damagedFile', TEXT.replace('"kind":', '"kind"')],
  ['damagedFile', changed({ parcel: 'one' })],
  ['damagedFile', changed({ body: undefined })],
  ['newer', changed({ parcel: 2, kind: undefined })],
  ['newer', changed({ kind: 'sticker' })],
  ['tooDeep', changed({ body: 'deep' }).replace('"deep"', '['.repeat(1e5) + ']'.repeat(1e5))],
  ['backupFile', frozen('backup-v1.json')],
  ['backupFile', frozen('backup-v1.json').subarray(0, 500)],
  ['deckFile', frozen('deck-v2.json')],
  ['scoresFile', frozen('scores-v1.json')],
  ['foreignFile', changed({ app: 'another' })],
  ['foreignFile', 'null'],
  ['foreignFile', 'question,answer\n2 + 2,4'],
  ['foreignFile', Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0xff])],
  ['cutLink', linkTo(PARCEL, BASE).slice(0, -20)],
])('%# is refused as %s', async (problem, contents) => {
  expect(await problemOf(() => read(contents))).toBe(problem);
});

test('a file that is cut anywhere after the app’s name is called cut', async () => {
  const bytes = Buffer.from(TEXT.trim());
  for (let length = TEXT.indexOf(','); length < bytes.length; length++) {
    expect(await problemOf(() => read(bytes.subarray(0, length))), `at ${length}`).toBe('cutFile');
  }
});

test('10 MB of photographs go by file', async () => {
  const parcel = { kind: 'deck', body: { images: ['A'.repeat(1e7)] } };
  const { body } = await readParcelFile(fileOf(parcel, 'Photos'));
  expect(body.images[0]).toHaveLength(1e7);
});

test('past the limit, a file is neither made nor read, and a backup is still named', async () => {
  const padding = ' '.repeat(25e6);
  expect(fileOf({ kind: 'deck', body: padding }, 'Photos')).toBeUndefined();
  expect(await problemOf(() => read(TEXT, padding))).toBe('tooLargeFile');
  expect(await problemOf(() => read(frozen('backup-v1.json'), padding))).toBe('backupFile');
});
