import { describe, expect, test } from 'vitest';
import { readDeck } from '../../src/quiz-files/read.ts';
import { answersOf, read, reasonsOf, rightOf } from './reading.ts';

const matching = (...reasons) => reasons.map((reason) => expect.stringMatching(reason));

describe('Moodle XML', () => {
  const text = (html, file = '') => `<text><![CDATA[${html}]]></text>${file}`;
  const answer = (fraction, html, more = '') => `<answer fraction="${fraction}">${text(html, more)}</answer>`;
  const question = (type, stem, ...parts) =>
    `<question type="${type}"><name><text>Name</text></name>
      <questiontext format="html">${stem}</questiontext>${parts.join('\n')}</question>`;
  const quiz = (...questions) => `<?xml version="1.0"?>\n<quiz>\n${questions.join('\n')}\n</quiz>`;
  const COW = answer(100, 'Cow') + answer(0, 'Hen');
  const MOO = question('multichoice', text('<p>Moo?</p>'), COW);
  const file = (name, data) => `<file name="${name}" path="/" encoding="base64">${data}</file>`;

  test('gives the category, feedback, order and line breaks', () => {
    const { deck } = read(
      quiz(
        '<question type="category"><category><text>$course$/top/Farm//Zoo</text></category></question>',
        question(
          'multichoice',
          text('<p>One,\ntwo</p><p>What is 10<sup><span>2</span></sup> &lt; ?</p>'),
          '<generalfeedback><text>Ten &amp;amp; ten.</text></generalfeedback><shuffleanswers>0</shuffleanswers>',
          answer(-50, '99') + answer('100.0', '101'),
        ),
        question(
          'truefalse',
          '<text>Cows <b>fly</b>.</text>',
          answer(0, 'true', '<feedback><text>Cows have no wings.</text></feedback>') + answer(100, 'false'),
        ),
      ),
    );
    expect(deck).toEqual({
      version: 2,
      category: 'Farm/Zoo',
      questions: [
        {
          question: 'One, two\nWhat is 10² < ?',
          options: ['99', '101'],
          keepOrder: true,
          answer: '101',
          explanation: 'Ten & ten.',
        },
        {
          question: 'Cows fly.',
          options: ['True', 'False'],
          answer: 'False',
          explanation: 'Cows have no wings.',
        },
      ],
    });
  });

  test('keeps apart pictures that share a name', () => {
    const shown = (alt, data) => [
      `<img src="@@PLUGINFILE@@/my%20pet.JPG?time=1" alt="${alt}">`,
      file('my pet.JPG', data),
    ];
    const { deck } = read(
      quiz(
        question('multichoice', text(...shown('A brown animal', 'AAAA')), COW),
        question(
          'multichoice',
          text('Which moos?'),
          answer(0, ...shown('', 'BBBB')),
          answer(100, ...shown('', 'CC\nCC')),
        ),
      ),
    );
    const [first, second] = deck.questions;
    expect(first).toMatchObject({ question: 'What is this?', picture: { description: 'A brown animal' } });
    const right = second.optionPictures.find(({ option }) => option === second.answer);
    expect([first.picture, right].map(({ image }) => deck.images[image])).toEqual([
      'data:image/jpeg;base64,AAAA',
      'data:image/jpeg;base64,CCCC',
    ]);
  });

  test('names what it skips', () => {
    const reading = read(
      quiz(
        question('multichoice', text('Two?'), answer(50, 'a'), answer(50, 'b'), answer(0, 'c')),
        question('multichoice', text('Who? <img src="https://example.org/a.png">'), COW),
        question(
          'multichoice',
          text('Half?'),
          answer(100, '<math><mfrac><mn>1</mn><mn>2</mn></mfrac></math>'),
          answer(0, '3'),
        ),
        question('multichoice', text('<img src="a.png"> or <img src="b.png">?'), COW),
        question('shortanswer', text('Baa?'), answer(100, 'Sheep')),
        question('essay', text('Why?')),
        question('ddwtos', text('Drag [[1]]')),
        MOO,
      ),
    );
    expect(rightOf(reading)).toEqual(['Cow']);
    expect(reasonsOf(reading)).toEqual(
      matching(
        /1: .*two right/,
        /not in the file/,
        /formula/,
        /several pictures/,
        /short-answer/,
        /essay/,
        /7: .*“ddwtos”/,
      ),
    );
  });

  test('short answers alone are flash cards', () => {
    const card = (front, ...backs) =>
      question('shortanswer', text(front), ...backs.map((back) => answer(100, back)));
    expect(rightOf(read(quiz(card('Baa?', 'Sheep'), card('Moo?', '*cow*', 'Cow'))))).toEqual([
      'Sheep',
      'Cow',
    ]);
  });

  test.each([
    ['cut short', quiz(MOO, MOO).slice(0, -30), /ends early/],
    ['with a tag left open', quiz(MOO, MOO.replace('</name>', ''), MOO), /near question 2/],
  ])('%s is refused', (_, xml, message) => expect(read(xml).message).toMatch(message));
});

describe('GIFT', () => {
  test.each([
    ['One\\ntwo<br>three? {=a ~b}', 'One\ntwo\nthree?', 'a'],
    ['[html]<p>One\\ntwo</p>{=a&amp;b ~c}', 'One two', 'a&b'],
    ['[plain]Is <b>x</b> bold? {=<b>yes</b> ~no}', 'Is <b>x</b> bold?', '<b>yes</b>'],
    ['Which breaks a line? {=<br> ~<p> ~&nbsp;}', 'Which breaks a line?', '<br>'],
    ['Which is bold? {~<i>x</i> =<b>x</b> ~<u>x</u>}', 'Which is bold?', '<b>x</b>'],
    ['[markdown]Is _2*3*4_ or `a_b_c` 2 * 12? {=**yes** ~no}', 'Is _2*3*4_ or a_b_c 2 * 12?', 'yes'],
    ['What is 2<sup>n+1</sup>? {=x<sup>&minus;1</sup> ~y}', 'What is 2^(n+1)?', 'x⁻¹'],
    ['Is 3<x and y>2 in R&D; too? {~No =Yes}', 'Is 3<x and y>2 in R&D; too?', 'Yes'],
    ['```gift\nA cow says {=moo ~baa}\n```', 'A cow says', 'moo'],
    ['Moo? {=Cow ~Hen} // an easy one', 'Moo?', 'Cow'],
  ])('%j', (file, ...expected) => expect(answersOf(read(file))).toEqual([expected]));

  test('with no blank lines, each question keeps its own words', () => {
    const reading = read(
      'Moo?\n{=Cow ~Hen}\nWho says\nquack?\n{~Cow =Duck}\nA {=pig ~cat} says\noink.\nBaa? {=Sheep ~Hen}',
    );
    expect(answersOf(reading)).toEqual([
      ['Moo?', 'Cow'],
      ['Who says quack?', 'Duck'],
      ['A _____ says oink.', 'pig'],
      ['Baa?', 'Sheep'],
    ]);
  });

  test('a line below a finished question is shown, not made into a gap', () => {
    const reading = read('Moo? {=Cow ~Hen}\nRound 2\n\nBaa? {Cat =Sheep ~Hen}');
    expect(reading.deck.questions).toMatchObject([
      { question: 'Moo?' },
      { options: ['Cat', 'Sheep', 'Hen'] },
    ]);
    expect(reading.skipped).toMatchObject([{ text: 'Round 2' }]);
  });

  test('a picture inside the file is kept', () => {
    const { deck } = read('<img alt\\="Spots" src\\="data\\:image/png;base64,AA\\=\\=">Who?{=Cow ~Hen}');
    expect(deck.images[deck.questions[0].picture.image]).toBe('data:image/png;base64,AA==');
  });
});

describe('Anki', () => {
  const PAIRS = [
    ['cat', 'chat'],
    ['dog', 'chien'],
  ];

  test.each([
    ['named columns in any order', '#separator:;\n#columns:Back;Tags;Front\nchat;x;cat\nchien;y;dog'],
    ['a column of ids', '#separator:tab\n101\tcat\tchat\n102\tdog\tchien'],
    ['an empty field', '#separator:tab\ncat\t\tchat\ndog\t\tchien'],
    ['comments', '#separator:pipe\n# Pets\ncat|chat\n# More\ndog|chien'],
    ['HTML that is not declared', '#separator:tab\n<b>cat</b>\tchat<br>\ndog\tchien&nbsp;'],
    ['a picture beside the answer', '#html:true\ncat\tchat<img src="c.jpg">\ndog[sound:d.mp3]\tchien'],
    [
      'options of its own',
      '#separator:comma\n#columns:Question,A,B,Answer\ncat,chat,rat,A\ndog,loup,chien,B',
    ],
  ])('with %s', (_, file) => {
    const reading = read(file);
    expect([answersOf(reading), reading.skipped]).toEqual([PAIRS, []]);
  });

  test('says which of many fields it took, and can be told', () => {
    const file = Buffer.from('#separator:tab\ncat\tkat\tchat\ndog\tdog\tchien');
    expect(read(file).warnings[0]).toMatch(/Column 1 .* column 2/);
    expect(read(file).tables[0].columns).toEqual(['question', 'answer', 'skip']);
    const columns = ['question', 'skip', 'answer'];
    expect(answersOf(readDeck(file, { fileName: 'pets', columns }))).toEqual(PAIRS);
  });

  test.each([
    ['true', 'Who? <img src="a.jpg">\tcow', /picture/],
    ['true', 'cow\t<img src="a.jpg">', /picture/],
    ['false', 'Who? paste-1a.jpg \tcow', /picture/],
    ['true', '[sound:a.mp3]\tcow', /sound/],
  ])('with html:%s, skips %j', (html, note, reason) => {
    const reading = read(`#separator:tab\n#html:${html}\ncat\tchat\ndog\tchien\n${note}`);
    expect([answersOf(reading), reasonsOf(reading)]).toEqual([PAIRS, matching(reason)]);
  });
});
