import { expect, test } from 'vitest';
import { checkNativeDeck, questionProblem, toNativeJson } from '../../src/quiz-files/native.ts';

const moo = { question: 'Moo?', options: ['Cow', 'Duck'], answer: 'Cow' };
const deck = { version: 1, category: 'Farm', questions: [moo] };

test.each([
  [{ question: ' ' }, /no text/],
  [{ options: ['Cow'] }, /at least 2/],
  [{ options: [...'abcdefgh', 'Cow'] }, /9 options/],
  [{ options: ['Cow', 4] }, /needs some text/],
  [{ options: ['Cow', 'Cow '] }, /twice/],
  [{ answer: '' }, /No right answer/],
  [{ answer: 'cow' }, /not one of the options/],
  [{ explanation: 1 }, /must be text/],
  [{ explaination: 'Oops' }, /"explaination" is not a field/],
])('a question with %j has a problem', (change, problem) => {
  expect(questionProblem({ ...moo, ...change })).toMatch(problem);
});

test.each([
  [{ version: 3 }, /version/],
  [{ category: '' }, /category/],
  [{ questions: [] }, /no questions/],
  [{ questions: [moo, { ...moo, answer: 'Hen' }] }, /^Question 2 \(“Moo\?”\): .*“Hen”/],
])('a deck with %j is malformed', (change, problem) => {
  expect(checkNativeDeck({ ...deck, ...change }).problem).toMatch(problem);
});

test('writing a deck keeps only the native fields', () => {
  const written = toNativeJson({ ...deck, id: 'x', questions: [{ ...moo, explanation: '', key: 1 }] });
  expect(checkNativeDeck(JSON.parse(written))).toEqual({ ok: true, deck });
});
