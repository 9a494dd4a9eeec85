import { describe, expect, test } from 'vitest';
import { MAX_QUESTIONS } from '../../machines/shared/deck.ts';
import { readTyped } from '../../src/quiz-files/typed/typed.ts';
import { answersOf, read, reasonsOf, rightOf } from './reading.ts';

const matching = (...reasons) => reasons.map((reason) => expect.stringMatching(reason));

describe('Aiken', () => {
  const MOO = 'Who says moo?\nA. Duck\nB. Cow\nANSWER: B';

  test.each([
    ['a title', `Farm quiz\n\n${MOO}`],
    ['numbers and small letters', 'Farm quiz\n1. Who says moo?\na) Duck\nb) Cow\nAnswer: b'],
    ['a blank line after every line', MOO.replaceAll('\n', '\n\n')],
    ['a wrapped question', MOO.replace('says ', 'says\n')],
    ['a wrapped option', MOO.replace('Duck', 'A big\nduck')],
    ['the answer spelt out', MOO.replace('ANSWER: B', 'Correct answer: B) Cow')],
    ['a letter left out', MOO.replaceAll('B', 'C')],
  ])('with %s', (_, file) => {
    const reading = read(file);
    expect([answersOf(reading), reading.skipped]).toEqual([[['Who says moo?', 'Cow']], []]);
  });

  test('text that looks like a label or like GIFT stays text', () => {
    const reading = read(
      `${MOO}\nE. coli is {=what}?\nA. A germ\nB. C. S. Lewis\nANSWER: B\nExplanation: Not really.`,
    );
    expect(reading.deck.questions[1]).toEqual({
      question: 'E. coli is {=what}?',
      options: ['A germ', 'C. S. Lewis'],
      answer: 'C. S. Lewis',
      explanation: 'Not really.',
    });
  });

  test('an ANSWER line never passes to another question', () => {
    const reading = read(
      `First?\nA. x\nB. y\nSecond?\nANSWER: A\nThird?\nA. x\nA. y\nANSWER: A\n${MOO}\nLast?\nA. x\nB. y\nANSWER: A, B`,
    );
    expect(rightOf(reading)).toEqual(['Cow']);
    expect(reasonsOf(reading)).toEqual(
      matching(/1: .*no ANSWER/, /4: .*no options/, /6: .*labelled A/, /14: .*two right/),
    );
  });
});

test('OpenTriviaQA questions run over lines, and a broken one is skipped', () => {
  const reading = read(
    '#Q Who wrote this?\nA cow says\n\nmoo.\n^ A\nA B\nB A\n\n#Q Lost?\nA x\nB y\n#Q Typo?\n^ z\nA x\nB y',
  );
  expect(answersOf(reading)).toEqual([['Who wrote this? A cow says moo.', 'A']]);
  expect(reasonsOf(reading)).toEqual(matching(/Line 9: .*\^/, /Line 12: .*“z”/));
});

describe('cards with a typed separator', () => {
  const PAIRS = [
    ['cat', 'le chat'],
    ['ice-cream', 'la glace'],
    ['tag', '<b>'],
  ];

  test.each([
    [' - ', '\n\n'],
    [' – ', '\n'],
    [': ', '\n'],
    ['：', '\n'],
    [' = ', '\n'],
    ['=', '\n'],
    [' -> ', '\n'],
    [' → ', '\n'],
    ['::', '\n'],
    [' / ', '\n'],
    ['@@', '\n'],
    [' - ', ';'],
    [' - ', '; '],
    ['@@', '##'],
    ['\n', '\n\n'],
  ])('with %j between sides and %j between cards', (side, card) => {
    expect(answersOf(read(PAIRS.map((pair) => pair.join(side)).join(card)))).toEqual(PAIRS);
  });

  test.each([
    ['10 - 3 = 7\n9 - 4 = 5', ['10 - 3', '7']],
    ['10-3=7\n9-4=5', ['10-3', '7']],
    ['12 : 3 = 4\n10 : 2 = 5', ['12 : 3', '4']],
    ['1) 1/2 = 0,5\n2) 1/4 = 0,25', ['1/2', '0,5']],
    ['7 x 8 - 56\n6 x 7 - 42', ['7 x 8', '56']],
    ['3:00 - three\n4:30 - half past four', ['3:00', 'three']],
    ['1 - one\n2 - two\n3 - three', ['1', 'one']],
    ['A - Apple\nB - Ball\nC - Cat', ['A', 'Apple']],
    ['go, went, gone - aller\nsee, saw, seen - voir', ['go, went, gone', 'aller']],
    ['Words: week 1\n\n- **cat**: chat\n- **dog**: chien', ['cat', 'chat']],
    ['Farm - week 2\nMoo? - Cow\nBaa? - Sheep\nOink? - Pig', ['Moo?', 'Cow']],
    ['French\n\nPets\ncat - chat\ndog - chien\n\nFood\negg - œuf', ['cat', 'chat']],
    ['1. I have keys. (A piano)\n2. I have hands. (A clock)', ['I have keys.', 'A piano']],
    ['Term - Definition\ncat - chat\ndog - chien', ['cat', 'chat']],
    ['answer - réponse\nright - droite\ntrue - vrai\ndog - chien', ['answer', 'réponse']],
    ['How are you? - Ça va ?\nWho? - Qui ?\ncat - chat', ['How are you?', 'Ça va ?']],
  ])('%j', (file, first) => {
    expect(answersOf(read(file))[0]).toEqual(first);
  });

  test('a line that is not one pair is shown, not split by guess', () => {
    const reading = read('Pets\ncat - chat\nsee page 3\nbig - red - bus\ndog - chien\nfish - poisson');
    expect([reading.deck.category, rightOf(reading), reasonsOf(reading)]).toEqual([
      'Pets',
      ['chat', 'chien', 'poisson'],
      matching(/Line 3: .*not a pair/, /Line 4: .*not a pair/),
    ]);
  });
});

describe('a doubtful answer is never taught', () => {
  const GOOD = '9. Who says baa?\nA. Sheep\nB. Pig\nAnswer: A\n\n';
  const MOO = '1. Who says moo?\nA. Duck\nB. Cow\nC. Hen\n';

  test.each([
    [`${MOO}Answer: A) Cow`, /not one of the options/],
    [`${MOO}Answer: B) Horse`, /not one of the options/],
    [`${MOO}Answer: A. The cow says so`, /not one of the options/],
    [`${MOO}Answer: D`, /not one of the options/],
    [`${MOO}Answer: 3`, /“3”/],
    [`${MOO}Answer: Not the cow`, /not one of the options/],
    [`${MOO}Answer: A and C`, /two right/],
    [`${MOO}Answer: AC`, /two right/],
    [`${MOO}Answer: Duck, Cow`, /two right/],
    [`${MOO}Answer: A) Duck, B) Cow`, /two right/],
    [`${MOO}Answer: A\nAnswer: B`, /disagree/],
    [`${MOO}Yako: A\nSahihi: B`, /disagree/],
    [`${MOO}\nB\nA`, /disagree/],
    [`${MOO}\nAnswers:\nB\nA`, /no ANSWER/],
    ['1. Why do cows moo?\nAnswer: ______', /no ANSWER/],
    [`${MOO}\nB. Fill in the gaps`, /no ANSWER/],
    ['1. Who says moo?\nAnswer: Duck\nAnswer: Cow', /disagree/],
    ['1. Who says moo?\nCow\n**Geography**', /no ANSWER/],
    ['1. Who says moo?\nAnswer 1: Duck\nAnswer 2: Cow\nAnswer: Cow', /disagree/],
    ['1. Who says moo? a) Duck\nb) Cow\nc) Hen\nAnswer: b', /no ANSWER|no options/],
    [`${MOO}Part B`, /no ANSWER/],
    [`${MOO}Hint: Hen`, /no ANSWER/],
    [`${MOO}Round 2: Hen`, /no ANSWER/],
    [`${MOO}Name a bird\nAnswer: C`, /no ANSWER/],
    [`${MOO.replace('Cow', 'Cow ✓')}Answer: A`, /disagree/],
    [`${MOO.replace('Cow', 'Cow ✓')}\nAnswers\n1. A`, /disagree/],
    [MOO.replace('Cow', '*Cow').replace('Hen', '*Hen'), /two right/],
    [MOO.replace('Cow', 'A **big** cow'), /no ANSWER/],
    [MOO.replace('moo', 'moo at (C)'), /no ANSWER/],
    ['1. Кто мычит?\nА. Утка\nБ. Кот\nВ. Корова\nОтвет: B', /not one of the options/],
    ['1. Who says moo?\nB. Cow\nC. Hen\nD. Pig\nAnswer: B', /no options/],
    ['1. Who says moo?\n![](cow.png)\nA. Duck\nB. Cow\nAnswer: B', /picture/],
  ])('%j', (file, reason) => {
    const reading = read(GOOD + file);
    expect([rightOf(reading), reading.skipped[0].reason]).toEqual([['Sheep'], expect.stringMatching(reason)]);
  });

  test('a key that misses an entry is not shifted onto another round', () => {
    const round = (name) => `1. ${name} one?\na) x\nb) y\n2. ${name} two?\na) x\nb) y\n`;
    const reading = read(`${round('Red')}${round('Blue')}Answers\n1. a\n1. b\n2. b`);
    expect(answersOf(reading)).toEqual([
      ['Red one?', 'x'],
      ['Blue one?', 'y'],
    ]);
  });

  test('a sentence after each question may be an instruction, in any language', () => {
    expect(read('1. Miksi lehmä ammuu? Perustele.\n2. Mitä kana munii? Piirrä se.').warnings[0]).toMatch(
      /Line 1 and Line 2: .*instruction/,
    );
    expect(read('1. Who says moo? Cow\n2. Who says baa? Sheep').warnings.join()).not.toMatch(/instruction/);
  });

  test('wrong answers on lines of their own are shown', () => {
    const reading = read('Q: Moo?\nCorrect: Cow\nWrong: Hen\nQ: Baa?\nWrong: Pig\nCorrect: Sheep');
    expect([rightOf(reading), reading.skipped.map(({ text }) => text)]).toEqual([
      ['Cow', 'Sheep'],
      ['Wrong: Hen', 'Wrong: Pig'],
    ]);
  });

  test('one bold option in a worksheet is no answer', () => {
    expect(read(MOO + MOO + MOO.replace('Hen', '**Hen**')).kind).toBe('refused');
  });

  test('numbers under unlabelled options are asked about', () => {
    expect(read('Who says moo?\n- Duck\n- Cow\n- Hen\nAnswer: 1').kind).toBe('ambiguous');
  });

  test('a skipped question keeps its options', () => {
    expect(read(GOOD + MOO).skipped[0].found).toEqual({
      question: 'Who says moo?',
      options: ['Duck', 'Cow', 'Hen'],
    });
  });
});

test.each([
  ['a letter', 'Dear parents,\nCan you help on Friday? Let us know.\nBring a coat.\nThank you'],
  ['a worksheet', '1. Why do cows moo? Explain.\n2. What do hens lay?\n3. Name a bird.\n4. Where is Rome?'],
  ['a worksheet with instructions', '1. Do cows moo? Why? Explain.\n2. What do hens lay? Draw it.'],
  ['rounds with no answers', 'Round 1\n1. Moo?\n2. Baa?\nRound 2\n1. Name a bird.\n2. Name a fish.'],
  ['a worksheet with points', '1. Why do cows moo? (2 marks)\n2. What do hens lay? (1 mark)'],
  ['options with no answers', 'Who says moo?\nDuck / Cow / Hen\nWho says baa?\nSheep / Pig / Cat'],
  ['answers below all the questions', 'Q1. Who says moo?\nQ2. Who says baa?\nA1. Cow\nA2. Sheep'],
  ['two unknown tags', 'Moo?\nVihje: Big\nOikea: Cow\n\nBaa?\nVihje: Wool\nOikea: Sheep'],
  ['a recipe', 'Pancakes\n\nYou need:\n- 2 eggs\n- milk\n\n1. Whisk.\n2. Fry.'],
  ['sums with no answers', '10 - 3\n9 - 4\n8 - 2'],
  ['YAML', '- q: Who says moo?\n  a: Cow\n- q: Who says baa?\n  a: Sheep'],
  ['nested YAML', 'quiz:\n  title: Farm\n  level: 2'],
  ['cards between tabs', 'Who says moo?\tCow\nWhat is 3 - 1?\t2'],
  ['cards between commas', 'Who says moo?, Cow\nWho says baa?, Sheep'],
  ['sums between commas', '10 - 3,7\n9 - 4,5'],
  ['sums between semicolons', '2 + 2 =;4\n3 + 3 =;6'],
  ['cards between bars', 'Note: cat | le chat\nTime: dog | le chien'],
  ['a table', '2+2=?,3,4,5,B\n3+3=?,6,7,8,A'],
  ['a table with spaces', 'Capital: France, Paris, Rome, Oslo, A\nRiver: Egypt, Po, Nile, Don, B'],
  ['a table with labels', 'Moo?;a) Duck;b) Cow;b\nBaa?;a) Sheep;b) Pig;a'],
])('%s is not typed text', (_, file) => {
  expect(readTyped(file)).toBeUndefined();
});

test('a full deck is read, with its key at the end', () => {
  const each = (write) => Array.from({ length: MAX_QUESTIONS }, (_, at) => write(at + 1)).join('\n');
  const { deck } = read(
    `${each((n) => `${n}. Twice ${n}?\na) ${n} b) ${2 * n}`)}\nAnswers\n${each((n) => `${n}. b`)}`,
  );
  expect([deck.questions.length, deck.questions.at(-1).answer]).toEqual([MAX_QUESTIONS, '40000']);
}, 60_000);
