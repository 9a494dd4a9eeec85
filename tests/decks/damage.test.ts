import { readdirSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MAX_QUESTIONS } from '../../machines/shared/deck.ts';
import { MAX_FILE_BYTES } from '../../src/quiz-files/limits.ts';
import { checkNativeDeck } from '../../src/quiz-files/native.ts';
import { sums, WRITERS } from './files.ts';
import { answersOf, read, sample, SAMPLES } from './reading.ts';

const SEED = 5;
const SYNTAX = [...'"\',;\t\n{}[]<>=~#:\\%&/^0A '].map((character) => character.charCodeAt(0));

const place = fc.nat(100_000);
const edit = fc.oneof(
  fc.tuple(place).map(
    ([at]) =>
      (bytes) =>
        bytes.slice(0, at % (bytes.length + 1)),
  ),
  fc.tuple(place, fc.nat(40)).map(
    ([at, length]) =>
      (bytes) =>
        bytes.toSpliced(at % bytes.length, length),
  ),
  fc.tuple(place, fc.oneof(fc.constantFrom(...SYNTAX), fc.nat(255)), fc.nat(1)).map(
    ([at, byte, over]) =>
      (bytes) =>
        bytes.toSpliced(at % bytes.length, over, byte),
  ),
  fc.tuple(place, place, fc.nat(60)).map(
    ([at, from, length]) =>
      (bytes) =>
        bytes.toSpliced(at % bytes.length, 0, ...bytes.slice(from % bytes.length).slice(0, length)),
  ),
);

async function expectDeckOrMessage(bytes) {
  const reading = await read(bytes);
  if (reading.kind === 'deck') expect(checkNativeDeck(reading.deck)).toMatchObject({ ok: true });
  // That message is the net under the readers: reaching it is a crash.
  else expect(reading.message).toMatch(/^(?!This file could not be read)\w/);
  for (const { answers } of reading.choices ?? []) expect((await read(bytes, answers)).kind).toBe('deck');
}

test.each([
  ...readdirSync(SAMPLES).map((name) => [name, sample(name)]),
  ['loose JSON', WRITERS['loose JSON'](sums(4))],
  ['an unpacked workbook', WRITERS.xlsx(sums(4), 0)],
])('%s, cut and scrambled, gives a valid deck or a message', async (_, file) => {
  const damaged = fc
    .array(edit, { minLength: 1, maxLength: 5 })
    .map((edits) => Uint8Array.from(edits.reduce((bytes, apply) => apply(bytes), [...file])));
  await fc.assert(fc.asyncProperty(damaged, expectDeckOrMessage), { seed: SEED, numRuns: 60 });
});

test('any JSON built from quiz-like keys gives a valid deck or a message', async () => {
  const key = fc.constantFrom(
    'question',
    'options',
    'answer',
    'answers',
    'correct',
    'incorrect_answers',
    'correct_answer',
    'a',
    'b',
    'text',
    'type',
    'Why?',
    '__proto__',
  );
  const value = fc.anything({
    key,
    maxDepth: 3,
    values: [fc.constantFrom('Cow', 'A', '', 0, 1, true, false, null)],
  });
  await fc.assert(fc.asyncProperty(fc.array(value), expectDeckOrMessage), { seed: SEED, numRuns: 500 });
});

describe.each(Object.keys(WRITERS))('%s', (format) => {
  test('gives back what was written', async () => {
    const questions = sums(30);
    expect(answersOf(await read(WRITERS[format](questions)))).toEqual(
      questions.map(({ question, answer }) => [question, answer]),
    );
  });

  test('never changes an answer when it is cut', async () => {
    const questions = sums(6);
    const right = new Map(questions.map(({ question, answer }) => [question, answer]));
    const file = WRITERS[format](questions);
    for (let end = 1; end < file.length; end += 7) {
      for (const { question, answer } of (await read(file.subarray(0, end))).deck?.questions ?? []) {
        // A cut inside the last line can shorten an answer, which nothing could detect.
        expect(right.get(question).slice(0, answer.length)).toBe(answer);
      }
    }
  });
});

test('the limit on questions is exact', async () => {
  expect((await read(WRITERS.CSV(sums(MAX_QUESTIONS)))).deck.questions).toHaveLength(MAX_QUESTIONS);
  expect((await read(WRITERS.CSV(sums(MAX_QUESTIONS + 1)))).message).toMatch(/more than 20,000 questions/);
});

test('a file over the size limit is refused unread', async () => {
  expect((await read(new Uint8Array(MAX_FILE_BYTES + 1))).message).toMatch(/larger than 10 MB/);
});
