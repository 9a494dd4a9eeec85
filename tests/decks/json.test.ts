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
  ['a great many missing commas', `[[${'1 '.repeat(100_000)}]]`, /has a mistake/],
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

describe('loose JSON', () => {
  const strict = JSON.stringify([item], null, 1);

  test.each([
    ['missing commas', strict.replaceAll(',', '')],
    ['curly quotes', strict.replace(/"([^"]*)"/g, '“$1”')],
    ['an export after it', `const quiz: Question[] = ${strict};\n\nexport default quiz;\n`],
    ['a chatbot’s words around it', `Here’s your quiz:\n\n\`\`\`json\n${strict}\n\`\`\`\nIt's {fun}: enjoy!`],
    ['a comment at the end', `${strict} // that's all`],
  ])('with %s is read, with a warning', async (_, file) => {
    await expectTheDuck(file);
    expect(read(file).warnings).toEqual([expect.stringMatching(/not strict JSON/)]);
  });

  test('commas and brackets inside text stay', () => {
    const answer = "it's [1, ] or {} {}";
    expect(
      rightOf(read(`[{question: 'Which?', options: ["${answer}", 'b',], answer: "${answer}"}]`)),
    ).toEqual([answer]);
  });

  test.each([
    ['strict', JSON.stringify({ title: 'Farm', questions: [item, item] }, null, 1)],
    ['loose', "[{q: 'Moo, or [not]?', o: ['Cow', 'Hen',], a: 'Cow'}, /* next */ {q: 'Hm', a: 10}]"],
  ])('%s JSON cut anywhere is refused', (_, file) => {
    for (let end = 4; end < file.length; end++)
      expect([file.slice(0, end), read(file.slice(0, end)).message]).toEqual([
        file.slice(0, end),
        expect.stringMatching(/ends early/),
      ]);
  });
});

test.each([
  ['text', { text: question, options, correctAnswer: 'Duck' }, 'Duck'],
  ['a letter', { question, choices: { a: 'Cow', b: 'Duck' }, correctAnswer: 'b' }, 'Duck'],
  ['a position', { text: question, options, correctAnswer: 0 }, 'Cow'],
  ['true or false', { text: question, correctAnswer: false }, 'False'],
  ['the back of a card', { question, correctAnswer: true }, 'True'],
])('a title around questions whose correctAnswer is %s', (_, shape, answer) => {
  for (const wrap of [
    (questions) => ({ title: 'Farm', questions }),
    (questions) => [{ title: 'What do you know?', description: 'Easy', questions }],
    (questions) => ({ 'What do you know?': { title: 'Farm', options: { shuffle: true }, questions } }),
  ])
    expect(answersOf(read(wrap([shape, shape])))).toEqual([
      [question, answer],
      [question, answer],
    ]);
});

describe('keys in another language', () => {
  const FARM = [
    ['Kuka ammuu?', ['Kana', 'Lehmä', 'Sika'], 'Lehmä'],
    ['Kuka kotkottaa?', ['Kana', 'Koira', 'Kissa'], 'Kana'],
    ['Kuka haukkuu?', ['Lammas', 'Hevonen', 'Koira'], 'Koira'],
  ];

  test.each([
    ['cards', (kysymys, _, vastaus) => ({ kysymys, vastaus })],
    ['cards, back first', (kysymys, _, vastaus) => ({ vastaus, kysymys })],
    ['a list and its answer', (kysymys, valinnat, oikea) => ({ kysymys, valinnat, oikea })],
    ['only the answer’s key unknown', (question, options, oikea) => ({ question, options, oikea })],
    ['a position', (kysymys, valinnat, oikea) => ({ kysymys, valinnat, oikea: valinnat.indexOf(oikea) })],
    [
      'flags',
      (kysymys, all, oikea) => ({
        kysymys,
        valinnat: all.map((teksti) => ({ teksti, oikein: teksti === oikea })),
      }),
    ],
  ])('are told by their contents: %s', (_, shape) => {
    const [first, ...others] = FARM.map((parts) => shape(...parts));
    const file = {
      nimi: 'Maatila',
      osat: [
        { nimi: 'Yksi', lista: [first] },
        { nimi: 'Kaksi', lista: others },
      ],
    };
    expect(answersOf(read(file))).toEqual(FARM.map(([asked, , answer]) => [asked, answer]));
  });

  test('are asked about where the contents do not settle it', () => {
    const file = FARM.map(([kysymys, [yksi, kaksi, kolme]]) => ({ kysymys, yksi, kaksi, kolme }));
    expect(read(file).table.rows[0]).toEqual(['kysymys', 'yksi', 'kaksi', 'kolme']);
  });
});

describe('version 2', () => {
  const picture = { image: 'pond', description: 'A pond', count: 2 };
  const optionPictures = [{ option: 'Duck', image: 'builtin:duck', description: 'Duck' }];
  const full = { id: 'quack', level: 1, ...item, picture, optionPictures, keepOrder: true };
  const deck = {
    version: 2,
    category: 'Farm',
    language: 'en-GB',
    questions: [full],
    images: { pond: 'data:image/png;base64,AAAA' },
  };

  test('is read whole', () => expect(read(deck)).toMatchObject({ deck, skipped: [], warnings: [] }));

  test.each([
    [{ level: 'easy' }, /"level"/],
    [{ id: 7 }, /"id"/],
    [{ picture: 'pond' }, /needs an "image"/],
    [{ picture: { ...picture, image: 'lake' } }, /“lake” is not in the file/],
    [{ optionPictures: [{ ...picture, option: 'Hen' }] }, /must name/],
  ])('skips a question with %j', (change, reason) => {
    const reading = read({ ...deck, questions: [{ ...item, ...change }, full] });
    expect([rightOf(reading), reasonsOf(reading)]).toEqual([['Duck'], [expect.stringMatching(reason)]]);
  });

  test('a later version is refused as newer', () => {
    expect(read({ ...deck, version: 3 }).message).toMatch(/newer version/);
  });

  test('other files’ ids and levels are not taken', () => {
    const questions = [{ ...item, id: 'a', level: 2 }];
    for (const file of [questions, { version: 1, category: 'Farm', questions }])
      expect(read(file).deck).toMatchObject({ version: 1, questions: [item] });
  });
});
