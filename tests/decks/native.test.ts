import { expect, test } from 'vitest';
import { hash } from '../../machines/shared/hash.ts';
import { checkNativeDeck, questionProblem, toNativeJson } from '../../src/quiz-files/native.ts';

const moo = { question: 'Moo?', options: ['Cow', 'Duck'], answer: 'Cow' };
const cow = { image: 'builtin:cow', description: 'A cow' };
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
  [{ id: 7 }, /"id" must be/],
  [{ id: '' }, /"id" must be/],
  [{ level: 4 }, /1, 2 or 3/],
  [{ keepOrder: 'yes' }, /true or false/],
  [{ picture: 'cow.png' }, /needs an "image"/],
  [{ picture: { ...cow, description: ' ' } }, /needs a description/],
  [{ picture: { ...cow, count: 11 } }, /from 1 to 10/],
  [{ optionPictures: [{ ...cow, option: 'Hen' }] }, /must name a different one/],
  [
    {
      optionPictures: [
        { ...cow, option: 'Cow' },
        { ...cow, option: 'Cow' },
      ],
    },
    /must name a different one/,
  ],
  [{ optionPictures: [null] }, /must name a different one/],
])('a question with %j has a problem', (change, problem) => {
  expect(questionProblem({ ...moo, ...change })).toMatch(problem);
});

test.each([
  [{ version: 3 }, /version/],
  [{ questions: [{ ...moo, level: 1 }] }, /must have "version": 2/],
  [{ version: 2, language: 'not a tag' }, /"language"/],
  [
    {
      version: 2,
      questions: [
        { ...moo, id: 'a' },
        { ...moo, id: 'a' },
      ],
    },
    /^Question 2 .*has the id “a”/,
  ],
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

test.each([
  [1, {}, {}],
  [1, {}, { id: hash('Moo?'), keepOrder: false, optionPictures: [] }],
  [2, { language: 'en' }, {}],
  [2, {}, { id: 'moo' }],
  [2, {}, { level: 1 }],
  [2, {}, { picture: cow }],
  [2, {}, { optionPictures: [{ ...cow, option: 'Cow' }] }],
  [2, {}, { keepOrder: true }],
])('version %i is written for a deck with %j and a question with %j', (version, heading, extras) => {
  const given = { ...deck, ...heading, version: 2, questions: [{ ...moo, ...extras }] };
  expect(JSON.parse(toNativeJson(given))).toEqual(version === 1 ? deck : given);
});
