import { expect, test } from 'vitest';
import { translatedDeck } from '../../src/build/deck-translation.ts';
import { mismatches } from './mismatches.ts';

const WON = '{name} won {count, plural, one {# coin} other {# coins}}';
const LEVEL = '{level, select, easy {Easy} other {Hard}}';

test.each([
  [WON, 'de', '{name}: {count, plural, one {eine Münze} other {# Münzen}}'],
  [WON, 'id', '{name}: {count, number} koin'],
  ['{place, select, opening {Fox} other {fox}}', 'zh-Hans', '狐狸'],
])('%s can be put into %s', (english, tag, translation) => {
  expect(mismatches(english, translation, tag)).toEqual([]);
});

test.each([
  [WON, 'de', '{nmae}: {count, plural, one {# a} other {# b}}', 'has {nmae}'],
  [WON, 'de', '{count, plural, one {# a} other {# b}}', 'does not show {name}'],
  [WON, 'de', '{name}: {count, plural, one {a} other {b}}', 'does not show {count}'],
  [WON, 'de', '{name, number}: {count, number}', 'treats {name} as a number'],
  [WON, 'de', '{name}: {count, plural, other {# b}}', 'lacks the plural form "one"'],
  [WON, 'de', '{name}: {count, plural, one {# a} few {# c} other {# b}}', 'has the plural form "few"'],
  [WON, 'ru', '{name}: {count, plural, one {# a} other {# b}}', 'lacks the plural form "few"'],
  [WON, 'ru', '{name}: {count, plural, one {a} few {# b} many {# c} other {# d}}', 'leaves the number out'],
  [WON, 'ar', '{name}: {count, plural, zero {a} one {b} few {# c} many {# d} other {# e}}', '"two"'],
  [WON, 'de', '{name', 'not an ICU message'],
  [LEVEL, 'de', '{level, select, leicht {Leicht} other {Schwer}}', 'same choices of {level}'],
  ['Start', 'de', ' ', 'is empty'],
])('%s in %s cannot be %s', (english, tag, translation, fault) => {
  expect(mismatches(english, translation, tag)).toContainEqual(expect.stringContaining(fault));
});

const moo = { id: 'moo', question: 'Who says moo?', options: ['Duck', 'Cow'], answer: 'Cow' };
const baa = { id: 'baa', question: 'Who says baa?', options: ['Sheep', 'Cow'], answer: 'Sheep' };
const muh = { question: 'Wer macht muh?', options: ['Ente', 'Kuh'], answer: 'Kuh' };
const inGerman = (wording) =>
  translatedDeck({ version: 2, category: 'Farm', questions: [moo, baa] }, 'de', {
    category: 'Hof',
    questions: { moo: wording },
  });

test('a question that is not translated stays as it is', () => {
  expect(inGerman(muh)).toMatchObject({
    category: 'Hof',
    language: 'de',
    questions: [{ id: 'moo', ...muh }, baa],
  });
});

test('a translated question keeps the number of its options and the place of its answer', () => {
  expect(() => inGerman({ ...muh, options: ['Kuh', 'Ente'] })).toThrow('must be its option number 2');
  expect(() => inGerman({ ...muh, options: ['Ente', 'Kuh', 'Huhn'] })).toThrow('needs 2 options');
});
