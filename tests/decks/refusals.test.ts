import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { read, rightOf } from './reading.ts';

const noise = Uint8Array.from({ length: 5000 }, (_, at) => (at * at * 7919 + at * 31) % 251);

test.each([
  ['nothing', '', /empty/],
  ['a PDF', '%PDF-1.7', /PDF/],
  ['rich text', '{\\rtf1 Moo}', /rich text/],
  ['noise', noise, /not text/],
  ['a web page', '<!DOCTYPE html><p>Moo?,Cow', /web page/],
  ['an Anki package', zipSync({ 'collection.anki21': strToU8('x') }), /Anki.*Notes in Plain Text/],
  ['a YAML list', '- q: Moo?\n  options: [Cow, Hen]\n  answer: Cow', /YAML.*JSON/],
  ['a YAML map', 'first:\n  question: Moo?\n  choices:\n  - Cow\n  - Hen', /YAML/],
  ['H5P', { choices: [{ question: 'Moo?', answers: ['Cow', 'Hen'], subContentId: 'a' }] }, /H5P/],
  ['a question that cannot be used', 'Why? {}', /None of the questions/],
])('%s is refused by name, with an example', (_, file, message) => {
  expect(read(file)).toMatchObject({ message: expect.stringMatching(message), example: read('').example });
});

test('the example is read as it stands', () => {
  const reading = read(read('').example);
  expect([rightOf(reading), reading.skipped, reading.warnings]).toEqual([['Cow', 'Eight'], [], []]);
});
