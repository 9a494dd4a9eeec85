import { expect, test } from 'vitest';
import { hash } from '../../machines/shared/hash.ts';
import { questionItem } from '../../machines/shared/items.ts';
import { identified } from '../../machines/shared/question-ids.ts';

const odd = (...options) => ({ question: 'Which is the odd one out?', options, answer: options[0] });
const flag = (image) => ({ ...odd('France', 'Italy'), picture: { image, description: 'A flag' } });
const idsOf = (...questions) => identified(questions).map(({ id }) => id);

test('a question with no id keeps the key that version 1 gave its history', () => {
  const [question] = identified([{ ...odd('Cow', 'Duck'), question: 'Which animal says moo?', level: 1 }]);
  expect(questionItem('animals', question)).toBe(`quiz:animals:${hash('Which animal says moo?')}`);
});

test('questions of one wording are told apart by their options or pictures, and a repeat is not', () => {
  const ids = idsOf(odd('Cow', 'Oak'), odd('Cow', 'Ash'), flag('a'), flag('b'), odd('Cow', 'Oak'), flag('b'));
  expect(ids.map((id) => ids.indexOf(id))).toEqual([0, 1, 2, 3, 0, 3]);
});

test('a reworded question keeps its id, which a new one with the old wording does not take', () => {
  const [first] = identified([odd('Cow', 'Oak')]);
  const [added, reworded] = idsOf(odd('Cow', 'Oak'), { ...first, question: 'Which is no tree?' });
  expect([reworded, added === reworded]).toEqual([first.id, false]);
});
