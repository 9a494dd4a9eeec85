import { createMultibyteEncoder } from '@exodus/bytes/multi-byte.js';
import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readDeck } from '../../src/quiz-files/read.ts';
import { read, rightOf } from './reading.ts';

const FRONTS = ['spoon', 'window', 'cloud'];
const cards = (backs) => backs.map((back, at) => `${FRONTS[at]}\t${back}`).join('\r\n');
const encode = (text, encoding) =>
  (/^(gbk|big5|shift|euc)/.test(encoding) ? createMultibyteEncoder : createSinglebyteEncoder)(encoding)(text);
const readIn = (bytes, encoding) => readDeck(bytes, { fileName: 'words', encoding });

describe.each([
  ['windows-1252', 'cuillère', '“fenêtre”', 'nuée'],
  ['windows-1250', 'łyżka', 'okno', 'obłok'],
  ['windows-1250', 'lžíce', 'okénko', 'mráček'],
  ['iso-8859-2', 'łyżką', 'okno', 'świat'],
  ['windows-1251', 'ложка', 'окно', 'облако'],
  ['koi8-r', 'ложка', 'окно', 'облако'],
  ['windows-1253', 'κουτάλι', 'παράθυρο', 'σύννεφο'],
  ['windows-1254', 'kaşık', 'küçük gölge', 'bulut'],
  ['windows-1255', 'כף', 'חלון', 'ענן'],
  ['windows-1256', 'ملعقة', 'نافذة', 'سحابة'],
  ['windows-1257', 'šaukštas', 'langų', 'debesėlis'],
  ['windows-874', 'ช้อน', 'หน้าต่าง', 'เมฆ'],
  ['macintosh', 'cuillère', 'fenêtre', 'nuée'],
  ['gbk', '勺子', '窗户', '云'],
  ['big5', '湯匙', '窗戶', '雲'],
  ['shift_jis', 'スプーン', '窓', '雲'],
  ['euc-kr', '숟가락', '창문', '구름'],
])('three words in %s, such as %s', (encoding, ...backs) => {
  const bytes = encode(cards(backs), encoding);

  test('are said to be a guess, with a choice that reads them rightly', () => {
    const { warnings, encodings } = read(bytes);
    expect(warnings[0]).toContain(`guessed: ${encodings[0].alphabet}.`);
    expect(new Set(encodings.map(({ line }) => line)).size).toBe(encodings.length);
    const right = encodings.find((choice) => `${rightOf(readIn(bytes, choice.encoding))}` === `${backs}`);
    expect(backs.map((back, at) => `${FRONTS[at]} ${back}`)).toContain(right.line);
  });

  test('are read as told, with no more warning', () => {
    const reading = readIn(bytes, encoding);
    expect([rightOf(reading), reading.encodings[0].encoding]).toEqual([backs, encoding]);
    expect(reading.warnings.join()).not.toContain('guessed');
  });
});

test('a file of ordinary length is guessed rightly', () => {
  const backs = ['Это большая ложка для супа', 'Это окно в нашей комнате', 'По небу плывёт белое облако'];
  expect(rightOf(read(encode(cards(backs), 'windows-1251')))).toEqual(backs);
});

test('a last letter that could open a UTF-8 sequence is still a letter', () => {
  const backs = ['the spoon', 'the window', 'the café'];
  expect(rightOf(read(encode(cards(backs), 'windows-1252')))).toEqual(backs);
});

test('ISO-8859-1 is Windows-1252', () => {
  const backs = ['€1', 'œuf', '‘Š’'];
  expect(rightOf(readIn(encode(cards(backs), 'windows-1252'), 'ISO-8859-1'))).toEqual(backs);
});

test('a refusal offers the alphabets too', () => {
  const { kind, encodings } = read(encode('Привет', 'windows-1251'));
  expect(kind).toBe('refused');
  expect(encodings).toContainEqual({ encoding: 'windows-1251', alphabet: 'Cyrillic', line: 'Привет' });
});

test('Unicode with a single letter beyond ASCII is never read as anything else', () => {
  const forms = fc.constantFrom(
    (text) => Buffer.from(text),
    (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
    (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  );
  const letters = fc.integer({ min: 0xc0, max: 0xd7a3 }).map((code) => String.fromCharCode(code).normalize());
  const check = (form, letter) => {
    const backs = ['the thing that is in the tea', 'the opening in the wall', `and then the ${letter}`];
    const reading = read(form(cards(backs)));
    expect([rightOf(reading), reading.encodings]).toEqual([backs, undefined]);
  };
  const isLetter = (letter) => /^\p{L}$/u.test(letter);
  fc.assert(fc.property(forms, letters.filter(isLetter), check), { seed: 3, numRuns: 200 });
});

test('one damaged byte does not make UTF-8 something else', () => {
  const text = cards(['большая ложка', 'окно в комнате', 'облако']);
  const reading = read(Buffer.concat([Buffer.from(text), Buffer.from([0xff])]));
  expect(rightOf(reading)).toEqual(['большая ложка', 'окно в комнате', 'облако\ufffd']);
  expect(reading.warnings.join()).toMatch(/letters were lost/);
});

test('UTF-16 with no byte order mark is refused, and read once it is named', () => {
  const backs = ['łyżka', 'okno', 'obłok'];
  const bytes = Buffer.from(cards(backs), 'utf16le');
  expect(read(bytes)).toMatchObject({ kind: 'refused', message: expect.stringContaining('UTF-8') });
  expect(rightOf(readIn(bytes, 'utf-16le'))).toEqual(backs);
});
