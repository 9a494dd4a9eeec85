import { describe, expect, test } from 'vitest';
import { read, reasonsOf, rightOf } from './reading.ts';

const ANIMALS = ['Cow', 'Duck', 'Frog', 'Bee'];
const marked = (marks, options = ANIMALS, key = 'answer') =>
  marks.map((mark, at) => ({ question: `Question ${at}?`, options, [key]: mark }));
const choicesOf = (reading) => reading.choices?.map(({ answers }) => answers);

describe('a file is read one way', () => {
  test.each([
    ['text in any case', ['cow', 'DUCK', 'Frog.']],
    ['letters', ['a', 'B', '(c)']],
    ['named letters', ['Option A', 'option_b', 'C.']],
    ['letters with their text', ['A) Cow', 'B. Duck', 'C - Frog']],
    ['positions from 0', [0, 1, 2]],
    ['text among letters', ['A', 'Duck', 'C']],
    ['a letter among text', ['Cow', 'B', 'Frog']],

    ['lists of one', [[0], [1], [2]]],
  ])('%s', async (_, marks) => {
    expect(rightOf(await read(marked(marks)))).toEqual(['Cow', 'Duck', 'Frog']);
  });

  test('positions from 1, however they are stored', async () => {
    expect(rightOf(await read(marked(['1.0', '2,0', '４'])))).toEqual(['Cow', 'Duck', 'Bee']);
  });

  test('text among positions', async () => {
    expect(rightOf(await read(marked([1, 4, 'Frog', 4])))).toEqual(['Cow', 'Bee', 'Frog', 'Bee']);
  });

  test('a position that is also an option stays a position', async () => {
    const file = [...marked([0, 3]), ...marked([2], [2, 4, 6, 8])];
    expect(rightOf(await read(file))).toEqual(['Cow', 'Bee', '6']);
  });

  test('an answer that is also a letter stays text', async () => {
    const file = [...marked(['Cow', 'Bee']), ...marked(['C'], ['C', 'D', 'K', 'E'])];
    expect(rightOf(await read(file))).toEqual(['Cow', 'Bee', 'C']);
  });

  test('options that differ only in case are told apart', async () => {
    const reading = await read(marked(['CO', 'co'], ['Co', 'CO']));
    expect([rightOf(reading), reading.skipped.length]).toEqual([['CO'], 1]);
  });

  test('options lose their own letters, since they are shuffled', async () => {
    const { deck } = await read(marked(['B', 'A) Cow', 'a'], ['A) Cow', 'B) Duck']));
    expect(deck.questions.map(({ answer }) => answer)).toEqual(['Duck', 'Cow', 'Cow']);
    expect(deck.questions[0].options).toEqual(['Cow', 'Duck']);
  });
});

describe('it asks when', () => {
  test.each([
    ['positions fit from 0 and from 1', marked([1, 2, 3]), ['zero', 'one']],
    ['numbers fit as text too', marked([1, 2], [2, 1, 5]), ['text', 'zero', 'one']],
    ['letters fit as text too', marked(['A', 'B'], ['B', 'A']), ['text', 'letter']],
    ['a key says index, but not from where', marked([1, 2], [2, 1, 5], 'correctIndex'), ['zero', 'one']],
    ['both 0 and 4 occur', marked([0, 1, 2, 3, 4]), ['zero', 'one']],
    [
      'one row of a long file would decide it',
      marked([0, ...Array(10).fill([1, 2, 3]).flat()]),
      ['zero', 'one'],
    ],
    ['small numbers could be the missing option', marked([1, 2, 3], [7, 8, 9]), ['text', 'one']],
  ])('%s', async (_, file, modes) => {
    expect(choicesOf(await read(file))).toEqual(modes);
  });

  test('and shows a question on which the readings differ', async () => {
    const { choices } = await read([...marked(['A'], ['A', 'B']), ...marked(['A'], ['B', 'A'])]);
    expect(choices.map(({ sample }) => sample.answer)).toEqual(['A', 'B']);
  });

  test('but not when the readings agree', async () => {
    expect(rightOf(await read(marked([3, 1], [1, 2, 3])))).toEqual(['3', '1']);
  });
});

describe('one bad row is skipped', () => {
  test.each([
    ['a misspelt answer', ['Cow', 'Duck', 'Forg'], /“Forg” is not one of the options/],
    ['a letter too far', ['A', 'B', 'F'], /“F” points to no option/],
    ['misspelt text among letters', ['A', 'B', 'C', 'D', 'Forg'], /marks answers by letter/],
    ['a position too far', [1, 4, 9], /“9” points to no option/],
    ['a 0 among positions from 1', [1, 4, 4, 2, 4, 3, 4, 0], /counting from 1/],
    ['two answers', ['A', 'B', 'A and C'], /two right answers/],
    ['a letter and text that disagree', ['A', 'B', 'C) Cow'], /points to no option/],
    ['no answer', ['A', 'B', ''], /No right answer/],
  ])('%s', async (_, marks, reason) => {
    const reading = await read(marked(marks));
    expect(rightOf(reading)).toHaveLength(marks.length - 1);
    expect(reading.skipped).toMatchObject([
      { where: `Question ${marks.length}`, reason: expect.stringMatching(reason) },
    ]);
  });

  test('a known template keeps counting from 1', async () => {
    const rows = [1, 2, 3, 0].map((mark) => `Which ${mark}?,${ANIMALS},20,${mark}`);
    const header = 'Question Text,Answer 1,Answer 2,Answer 3,Answer 4,Time Limit (sec),Correct Answer(s)';
    expect(rightOf(await read([header, ...rows].join('\n')))).toEqual(['Cow', 'Duck', 'Frog']);
  });

  test('an answer given twice must agree with itself', async () => {
    const file = marked(['Duck', 'Bee']).map((item) => ({ ...item, correctIndex: 1 }));
    const reading = await read(file);
    expect([rightOf(reading), reasonsOf(reading)]).toEqual([['Duck'], [expect.stringMatching(/disagree/)]]);
  });
});

describe('an answer outside the options', () => {
  test('is added, with a warning, when the whole file does that', async () => {
    const reading = await read(marked(['Pig', 'C. S. Lewis', '2', 'Owl'], ['Cow', 'Duck', 'Frog']));
    expect(rightOf(reading)).toEqual(['Pig', 'C. S. Lewis', '2', 'Owl']);
    expect(reading.warnings).toEqual([expect.stringMatching(/added/)]);
  });

  test.each([
    ['letters', ['F', 'G', 'H']],
    ['positions', [7, 8, 9]],
    ['placeholders', ['?', '?', '?']],
    ['sentences about an option', ['It is the cow', 'It is the duck']],
  ])('is never made of %s', async (_, marks) => {
    expect((await read(marked(marks))).kind).toBe('refused');
  });

  test('is not made of positions even when text is asked for', async () => {
    expect((await read(marked([1, 2, 3]), 'text')).kind).toBe('refused');
  });
});
