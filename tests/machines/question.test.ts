import * as v from 'valibot';
import { expect, test } from 'vitest';
import { range } from '../../machines/shared/list.ts';
import { dealOptions } from '../../machines/shared/deal-options.ts';
import { questionSchema } from '../../machines/shared/question.ts';
import { seedRandom } from '../../machines/shared/random.ts';

const asking = (options) => ({ question: 'Which?', options, answer: options[0] });
const ordersOf = (options, deals = 20) =>
  range(deals).map((seed) => dealOptions(seedRandom(seed), asking(options))[0].options.join('|'));
const split = (list) => list.trim().split(/\s*[|\n]\s*/);

test.each(
  split(`
    All of the above | ALL OF THE ABOVE. | all the above | All above | None of the above! | None of the below
    None of these | All of these answers | Both of them | All three of them | Neither of those | Any of the above
    Two of the above | All of the other options | None of the others | All of the following | Not listed
    Both | Neither | None | All three | All are correct | They're all true | No answer is correct | All options
    Both A and B | both (a) and (b) | A & C | A+B | A/B | A, B and C | A, B, and D | b or c | Neither A nor B
    A and B are both right | A but not B | Only B | C only | Same as A | All except D | Answer B | Options 1 and 3
    1 and 2 | 1, 2 and 3 | Both 1 & 2 | The first two | The first and the third | The last answer | Same as above
    Todas las anteriores | Aucune de ces réponses | Alle oben genannten | Ambas | A y B | A und C
    Все вышеперечисленное | Всё вышеперечисленное | Все ответы верны | Ничего из перечисленного | Нет правильного ответа
    Оба варианта | Ни один из них | А и Б | A и B | Верны А и В | Все перечисленные
    以上都是 | 以上都不对 | 以上皆是 | 上述全部 | 全部都对 | 两者都是 | A和B | A、B和C | 甲和乙 | A与C都对 | Ａ和Ｂ
    उपरोक्त सभी | उपर्युक्त में से कोई नहीं | इनमें से कोई नहीं | ऊपर के सभी | ये सभी | A और B | A और B दोनों | (क) और (ख) | दोनों
    Semua benar | Semua jawaban di atas benar | Semua di atas | Bukan salah satu di atas | Tidak ada yang benar | A dan B | A dan B benar
    كل ما سبق | جميع ما سبق | لا شيء مما سبق | كلّ ما ذُكر | جميع الإجابات صحيحة | أ و ب | أ وب | (أ) و (ج) معًا | A و B | كلاهما`),
)('"%s" keeps the options in order', (option) => {
  expect(new Set(ordersOf(['Red', 'Green', option, 'Blue']))).toEqual(new Set([`Red|Green|${option}|Blue`]));
});

test.each(
  split(`
    Above the clouds | Below zero | A cat and a dog | A bee | Vitamin C | All day | Both eyes | One of the planets
    1/2 | 2 + 3 | 3.5 | 1,000 | 2 and a half | The first man on the Moon | Alligator | Nonet | B | الكل يلعب
    Всегда | Кошка и собака | 100以上 | 猫和狗 | राम और श्याम | Semut | Ayah dan ibu | قط وكلب`),
)('"%s" is shuffled with the rest', (option) => {
  expect(new Set(ordersOf(['Red', 'Green', option, 'Blue'])).size).toBeGreaterThan(5);
});

test('options that are only their own letters stay under them', () => {
  expect(new Set(ordersOf(['a', 'b', 'c']))).toEqual(new Set(['a|b|c']));
});

test('the right answer lands in each place about as often', () => {
  const places = ordersOf([...'wxyz'], 2000).map((order) => order.split('|').indexOf('w'));
  for (const place of range(4)) {
    expect(Math.abs(places.filter((found) => found === place).length - 500)).toBeLessThan(70);
  }
});

test('a saved question needs two to eight options, its answer among them', () => {
  expect(v.is(questionSchema, asking([...'stuvwxyz']))).toBe(true);
  expect(v.is(questionSchema, asking(['x']))).toBe(false);
  expect(v.is(questionSchema, asking([...'rstuvwxyz']))).toBe(false);
  expect(v.is(questionSchema, { ...asking(['x', 'y']), answer: 'z' })).toBe(false);
});
