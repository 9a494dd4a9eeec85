import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { checkNativeDeck, toNativeJson } from '../../src/quiz-files/native.ts';
import { answersOf, read, sample, SAMPLES } from './reading.ts';

const expected = JSON.parse(readFileSync(`${SAMPLES}/expected.json`, 'utf8'));
const readable = Object.keys(expected).filter((name) => expected[name].answers);

test('every sample has an expectation', () => {
  expect(readdirSync(SAMPLES).sort()).toEqual([...Object.keys(expected), 'expected.json'].sort());
});

describe.each(readable)('%s', (name) => {
  test('gives its questions and answers', async () => {
    const reading = await read(sample(name));
    expect(answersOf(reading)).toEqual(expected[name].answers);
    expect(reading.skipped).toHaveLength(expected[name].skipped?.length ?? 0);
  });

  test('comes back unchanged from native JSON', async () => {
    const { deck } = await read(sample(name));
    expect(checkNativeDeck(deck).ok).toBe(true);
    expect((await read(toNativeJson(deck))).deck).toEqual(deck);
  });
});

test.each([
  ['blooket-layout.csv', 'Line 10', 'Which are even?', /two right answers/],
  ['aiken.txt', 'Line 15', 'Which month is shortest?', /no ANSWER line/],
  ['gift.txt', 'Line 17', 'Describe your pet.', /essay/],
])('%s says what it skips, where and why', async (name, where, text, reason) => {
  expect((await read(sample(name))).skipped).toMatchObject([
    { where, text, reason: expect.stringMatching(reason) },
  ]);
});

test.each([
  ['cut-short.json', /JSON ends early/],
  ['header-only.csv', /no questions/],
])('%s is refused', async (name, cause) => {
  expect(await read(sample(name))).toMatchObject({ kind: 'refused', message: expect.stringMatching(cause) });
});

test('an ambiguous file shows one question under each reading, and each choice gives what it showed', async () => {
  const { choices } = await read(sample('ambiguous-index.json'));
  expect(choices.map(({ answers, sample }) => [answers, sample.question, sample.answer])).toEqual([
    ['zero', 'What is 6 × 7?', '42'],
    ['one', 'What is 6 × 7?', '36'],
  ]);
  for (const choice of choices) {
    const { deck } = await read(sample('ambiguous-index.json'), choice.answers);
    expect(deck.questions[0]).toEqual(choice.sample);
  }
});
