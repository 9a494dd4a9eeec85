import { describe, expect, test } from 'vitest';
import { answersOf, read, reasonsOf, rightOf } from './reading.ts';

const question = 'Which says quack?';
const options = ['Cow', 'Duck', 'Frog'];
const item = { question, options, answer: 'Duck' };
const flagged = (text, flag, yes = true, no = false) =>
  options.map((option) => ({ [text]: option, [flag]: option === 'Duck' ? yes : no }));

async function expectTheDuck(file) {
  const reading = await read(file);
  expect(answersOf(reading)).toEqual([[question, 'Duck']]);
  expect(reading.deck.questions[0].options.toSorted()).toEqual(options);
  expect(reading.skipped).toEqual([]);
}

test.each([
  ['options keyed by letter', { question, choices: { c: 'Frog', a: 'Cow', b: 'Duck' }, answer: 'b' }],
  ['letters as keys', { Question: question, A: 'Cow', B: 'Duck', C: 'Frog', D: '', Answer: 'B' }],
  ['an answer that names a key', { title: question, ans1: 'Cow', ans2: 'Duck', ans3: 'Frog', right: 'ans2' }],
  ['short keys', { q: question, o: options, a: 'Duck' }],
  ['a list under a short key', { q: question, a: options, c: 'B' }],
  ['a list under a singular key', { question, answer: options, correct: 'Duck' }],
  ['answers beside options', { question, options, answers: ['Duck'] }],
  ['flags', { questionText: question, answerOptions: flagged('answerText', 'isCorrect', 'true', 'false') }],
  ['flags of 1 and 0', { text: question, choices: flagged('answer', 'is_correct', 1, 0) }],
  ['flags as values', { question, options: flagged('label', 'value') }],
  [
    'flags beside messages',
    { q: question, a: flagged('option', 'correct'), correct: 'Yes!', incorrect: 'No!' },
  ],
  ['an object of flags', { question, answers: { Cow: false, Duck: true, Frog: false } }],
  ['a list of flags', { question, options, correct: [false, true, false] }],
  [
    'flags kept apart',
    {
      question,
      answers: { answer_a: 'Cow', answer_b: 'Duck', answer_c: 'Frog', answer_d: null },
      correct_answers: { a: 'false', b: 'true', c: 'false', d: 'false' },
      correct_answer: 'answer_a',
    },
  ],
  [
    'labelled options',
    { question, options: options.map((value, at) => ({ key: 'ABC'[at], value })), answer: 'B' },
  ],
  [
    'options with ids',
    { question, options: options.map((text, at) => ({ id: at + 1, text })), correctOptionId: 2 },
  ],
  ['wrong answers one by one', { question, correct: 'Duck', wrong1: 'Cow', wrong2: 'Frog' }],
  ['wrong answers in a string', { question, correct_answer: 'Duck', incorrect_answers: 'Cow; Frog' }],
  [
    'The Trivia API, version 1',
    { question, correctAnswer: 'Duck\u00a0', incorrectAnswers: ['Cow', 'Frog'], type: 'Multiple Choice' },
  ],
  ['messages beside the answer', { ...item, correct: 'Well done', incorrect: 'Try again' }],
  ['a player’s score beside the answer', { ...item, correct: false, key: 0 }],
  ['Spanish keys', { pregunta: question, opciones: options, respuesta_correcta: 'Duck' }],
  ['a question under an unknown key', { riddle: question, options, answer: 'Duck' }],
  ['options under an unknown key', { question, animals: options, answer: 'B' }],
  ['flags under an unknown key', { question, picks: flagged('text', 'correct') }],
  ['right and wrong answers nested', { question, answers: { correct: 'Duck', wrong: ['Cow', 'Frog'] } }],
  ['the answer among its options', { question, answers: { a: 'Cow', b: 'Duck', c: 'Frog', correct: 'b' } }],
  ['a starred option', { question, options: ['Cow', '*Duck', 'Frog'] }],
])('an item with %s', (_, shape) => expectTheDuck([shape]));

test.each([
  ['alone', item],
  ['in wrappers', { data: { quiz: { title: 'Farm', questions: [item] } } }],
  ['in a wrapper with settings', { title: 'Farm', options: { shuffle: true }, items: [item] }],
  ['in groups', { quiz: { farm: { q1: item } } }],
  ['in rounds', [{ name: 'Round 1', questions: [item] }]],
  ['as a key', { [question]: { options, answer: 'Duck', source: 'A book' } }],
  ['as a key to flags', { [question]: { Cow: false, Duck: true, Frog: false } }],
  ['as a key to flagged options', { [question]: flagged('text', 'correct') }],
  ['as an item for each option', flagged('answer', 'correct').map((option) => ({ question, ...option }))],
  ['in parallel lists', { questions: [question], options: [options], answers: ['B'] }],
  ['as a row', [[question, ...options, 'B']]],
  [
    'in a script',
    `// Farm\nconst quiz = [{ question: '${question}', options: ['Cow', 'Duck', 'Frog',], answer: 'Duck' }, /* end */];`,
  ],
  ['in a Markdown fence', `\`\`\`json\n${JSON.stringify([item])}\n\`\`\`\n`],
])('a question %s', (_, file) => expectTheDuck(file));

test('JSON Lines', async () => {
  expect(rightOf(await read(`${JSON.stringify(item)}\n`.repeat(2)))).toEqual(['Duck', 'Duck']);
});

test('numbers, booleans and tags are options like any other', async () => {
  const file = [
    { question: '1 − 1?', options: [0, 1], answer: 0 },
    { question: 'Cows fly.', options: [true, false], answer: false },
    { question: 'Cows moo.', answer: true },
    { question: 'Bold?', options: ['<b>', '&amp;'], answer: '&amp;' },
  ];
  expect(rightOf(await read(file))).toEqual(['0', 'False', 'True', '&amp;']);
});

test('a native deck keeps its name, explanations and number-like answers', async () => {
  const deck = {
    version: 1,
    category: 'Sums',
    questions: [{ question: '1 + 1?', options: ['2', '1', '3'], answer: '2', explanation: 'Count.' }],
  };
  expect((await read(deck)).deck).toEqual(deck);
});

test('broken items are named by number', async () => {
  const picture = { question, type: 'image_choice', correctAnswer: [{ url: 'a' }], incorrectAnswers: [] };
  const file = [
    item,
    null,
    { question },
    { ...item, answer: [0, 1] },
    { options, answer: 'Cow' },
    picture,
    { question, answer: 'Duck' },
  ];
  expect(reasonsOf(await read(file))).toEqual(
    [
      /2: It is not a question/,
      /3: .*no options/,
      /4: .*two right/,
      /5: .*no text/,
      /6: .*picture/,
      /7: .*no options/,
    ].map((reason) => expect.stringMatching(reason)),
  );
});

test.each([
  ['a mistake past mending', '[\n{"question": "a",\n: []}]', /mistake near line 3/],
  ['a cut inside a string', '[{"question": "Which', /ends early/],
  ['a cut after an item', `[${JSON.stringify(item)}`, /ends early/],
  ['other data', '{"name": "app", "private": true}', /no questions/],
  ['an empty reply from Open Trivia DB', '{"response_code": 1, "results": []}', /no questions/],
  ['lists that mark no answer', { [question]: options }, /No right answer/],
])('%s is refused', async (_, file, message) => {
  expect((await read(file)).message).toMatch(message);
});

describe('Open Trivia DB', () => {
  const reply = (question, answer, ...wrong) => ({
    response_code: 0,
    results: [{ question, correct_answer: answer, incorrect_answers: wrong }],
  });

  test.each([
    ['entities only once', reply('What is &amp;lt;?', '&lt;b&gt;', 'Pok&eacute;mon'), 'What is &lt;?', '<b>'],
    ['percent only once', reply('Half%3F', '50%2525', 'C%2B%2B'), 'Half?', '50%25'],
    ['the older URL encoding', reply('Which+language%3F', 'C%2B%2B', 'Go'), 'Which language?', 'C++'],
    [
      'plain words that could be base64 or percent',
      reply('Which is 100%?', 'Duck', '%20'),
      'Which is 100%?',
      'Duck',
    ],
  ])('decodes %s', async (_, file, ...expected) => {
    expect(answersOf(await read(file))).toEqual([expected]);
  });
});
