import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { answersOf, read, reasonsOf } from './reading.ts';

const PIXEL =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';
const MEDIA = { 'a.png': Buffer.from(PIXEL, 'base64'), 'b.gif': strToU8('GIF89a'), 'c.emf': strToU8('EMF') };

const run = (text, format = '') => `<w:r><w:rPr>${format}</w:rPr><w:t>${text}</w:t></w:r>`;
const p = (content, format = '') =>
  `<w:p><w:pPr>${format}</w:pPr>${content.startsWith('<') ? content : run(content)}</w:p>`;
const typed = (text) =>
  text
    .split('\n')
    .map((line) => p(line))
    .join('');
const cell = (content) => `<w:tc>${content.startsWith('<') ? content : typed(content)}</w:tc>`;
const table = (...rows) =>
  `<w:tbl>${rows.map((row) => `<w:tr>${row.map(cell).join('')}</w:tr>`).join('')}</w:tbl>`;
const picture = (name, description = '') =>
  `<w:r><w:drawing><wp:docPr descr="${description}"/><a:blip r:embed="${name}"/></w:drawing></w:r>`;
const value = (name, setting) => `<w:${name} w:val="${setting}"/>`;
const listed = (list, depth = 0) => `<w:numPr>${value('ilvl', depth)}${value('numId', list)}</w:numPr>`;
const level = (format, text, more = '') =>
  `<w:lvl>${value('start', 1)}${value('numFmt', format)}${more}${value('lvlText', text)}</w:lvl>`;
const definition = (id, ...levels) =>
  `<w:abstractNum w:abstractNumId="${id}">${levels.join('')}</w:abstractNum>`;
const list = (id, of, more = '') => `<w:num w:numId="${id}">${value('abstractNumId', of)}${more}</w:num>`;

function word(body, { numbering = '', styles = '' } = {}) {
  const links = Object.keys(MEDIA).map((name) => `<Relationship Id="${name}" Target="media/${name}"/>`);
  return read(
    zipSync({
      'word/document.xml': strToU8(`<w:document><w:body>${body}</w:body></w:document>`),
      'word/numbering.xml': strToU8(numbering),
      'word/styles.xml': strToU8(styles),
      'word/_rels/document.xml.rels': strToU8(links.join('')),
      'word/media': MEDIA,
    }),
  );
}

const FARM = [
  ['Who says moo?', ['Duck', 'Cow', 'Hen'], 1],
  ['Who says baa?', ['Sheep', 'Pig', 'Cat'], 0],
];
const farm = (write) =>
  FARM.map(([question, options, right], at) => write(question, options, right, at + 1)).join('');
const expectFarm = (reading) =>
  expect([reading.deck?.questions ?? reading.message, reading.skipped]).toEqual([
    FARM.map(([question, options, right]) => ({ question, options, answer: options[right] })),
    [],
  ]);

describe('automatic numbering', () => {
  const body = (question, option, labels) =>
    farm(
      (q, options, right, n) =>
        p(q, question) + options.map((text) => p(text, option(n))).join('') + p(`Answer: ${labels[right]}`),
    );

  test.each([
    ['lowerLetter', '%2)', 'ab'],
    ['upperLetter', '%1.%2', 'AB'],
    ['lowerRoman', '(%2)', ['i', 'ii']],
    ['russianLower', '%2)', 'аб'],
    ['arabicAbjad', '%2-', 'أب'],
    ['ganada', '%2.', '가나'],
    ['decimalEnclosedCircle', '%2', '①②'],
    ['decimal', '%2)', '12'],
    ['bullet', '', ['Sheep', 'Cow']],
  ])('in %s', (format, text, labels) => {
    const numbering = definition(0, level('decimal', '%1.'), level(format, text)) + list(1, 0);
    expectFarm(
      word(
        body(listed(1), () => listed(1, 1), labels),
        { numbering },
      ),
    );
  });

  test('with boxes for bullets', () => {
    const numbering = ['☐', '☒']
      .map((box, at) => definition(at, level('bullet', box)) + list(at + 1, at))
      .join('');
    expectFarm(
      word(
        farm(
          (q, options, right) =>
            p(q) + options.map((text, at) => p(text, listed(at === right ? 2 : 1))).join(''),
        ),
        { numbering },
      ),
    );
  });

  test('with a list for each question, that starts again', () => {
    const restart = `<w:lvlOverride w:ilvl="0">${value('startOverride', 1)}</w:lvlOverride>`;
    const numbering = definition(0, level('upperLetter', '%1.')) + list(1, 0, restart) + list(2, 0, restart);
    expectFarm(
      word(
        body('', (n) => listed(n), 'AB'),
        { numbering },
      ),
    );
  });

  test('through styles, with a key that needs the numbers', () => {
    const numbering =
      definition(0, level('decimal', '%1.'), level('lowerLetter', '%2)', value('pStyle', 'Option'))) +
      list(1, 0);
    const styles = `<w:style w:styleId="Ask"><w:pPr><w:numPr>${value('numId', 1)}</w:numPr></w:pPr></w:style>
      <w:style w:styleId="Option">${value('basedOn', 'Ask')}</w:style>
      <w:style w:styleId="Top">${value('name', 'Title')}</w:style>`;
    const questions = farm(
      (q, options) =>
        p(q, value('pStyle', 'Ask')) + options.map((text) => p(text, value('pStyle', 'Option'))).join(''),
    );
    const reading = word(
      p('On the farm.', value('pStyle', 'Top')) + questions + typed('Answers\n2. a\n1. b'),
      { numbering, styles },
    );
    expectFarm(reading);
    expect([reading.deck.category, reading.format]).toEqual(['On the farm.', 'Word']);
  });
});

test.each([
  ['<w:b/>', ''],
  ['<w:b/>', value('b', 0)],
  [value('u', 'single'), ''],
  [`<w:b/>${value('highlight', 'yellow')}`, '<w:b/>'],
  [value('color', 'FF0000'), value('color', '333333')],
  [value('rStyle', 'Strong'), '<w:rPrChange><w:rPr><w:b/></w:rPr></w:rPrChange>'],
])('the one option in %s among %j is right', (marked, plain) => {
  const styles = '<w:style w:styleId="Strong"><w:rPr><w:b/></w:rPr></w:style>';
  const option = (text, at, format) =>
    p(run(`${'ABC'[at]}. `, plain) + run(text[0], format) + run(text.slice(1), format));
  expectFarm(
    word(
      farm(
        (q, options, right) =>
          p(q) + options.map((text, at) => option(text, at, at === right ? marked : plain)).join(''),
      ),
      { styles },
    ),
  );
});

test('line breaks part lines, and what was deleted stays deleted', () => {
  const deleted = '<w:del><w:r><w:delText>C</w:delText></w:r></w:del>';
  const lines = (q, options) =>
    [q, ...options.map((text, at) => `${'abc'[at]}) ${text}`)]
      .map((line) => run(line))
      .join('<w:r><w:br/></w:r>');
  expectFarm(
    word(
      farm(
        (q, options, right) =>
          p(lines(q, options)) + p(`${run('Answer: ')}${deleted}<w:ins>${run('AB'[right])}</w:ins>`),
      ),
    ),
  );
});

test('powers and fractions keep their meaning, and other formulas are skipped', () => {
  const math = (inner) => `<m:oMath>${inner}</m:oMath>`;
  const half = math(
    '<m:r><m:t>1</m:t></m:r><m:f><m:num><m:r><m:t>1</m:t></m:r></m:num><m:den><m:r><m:t>2</m:t></m:r></m:den></m:f>',
  );
  const options = typed('A. 8\nB. 3\nAnswer: A');
  const reading = word(
    [run('2') + run('3', value('vertAlign', 'superscript')), half, math('<m:nary/>')]
      .map((sum) => p(run('What is ') + sum + run('?')) + options)
      .join(''),
  );
  expect([answersOf(reading).map(([question]) => question), reasonsOf(reading)]).toEqual([
    ['What is 2³?', 'What is 1 1/2?'],
    [expect.stringMatching(/formula/)],
  ]);
});

describe('tables', () => {
  const QUIZ = table(
    ['Question', 'A', 'B', 'C', 'Answer'],
    ...FARM.map(([q, options, right]) => [q, ...options, 'AB'[right]]),
  );
  const KEYLESS = farm((q, [a, b, c], _, n) => typed(`${n}. ${q}\na) ${a}\nb) ${b}\nc) ${c}`));

  test.each([
    ['a quiz table', p('Farm') + QUIZ],
    [
      'a quiz table with labels',
      QUIZ.replace(/>(Duck|Sheep)/g, '>A. $1')
        .replace(/>(Cow|Pig)/g, '>B. $1')
        .replace(/>(Hen|Cat)/g, '>C. $1'),
    ],
    [
      'options in a grid',
      farm(
        (q, [a, b, c], right) =>
          p(q) + table([`a) ${a}`, `b) ${b}`], [`c) ${c}`, '']) + p(`Answer: ${'ab'[right]}`),
      ),
    ],
    [
      'bare options in a grid',
      farm(
        (q, options, right) =>
          p(q) + table(options.slice(0, 2), [options[2], '']) + p(`Answer: ${options[right]}`),
      ),
    ],
    [
      'labels and ticks in cells of their own',
      farm((q, options, right, n) =>
        table([`${n}`, q, ''], ...options.map((text, at) => ['ABC'[at], text, at === right ? '✓' : ''])),
      ),
    ],
    ['a key down the page', KEYLESS + p('Answers') + table(['1', 'B'], ['2', 'A'])],
    ['a key across the page', KEYLESS + table(['Câu', '1', '2'], ['Đáp án', 'B', 'A'])],
    ['a form above the questions', table(['Name', ''], ['Class', '']) + KEYLESS + p('Answers: 1b 2a')],
  ])('%s', (_, body) => expectFarm(word(body)));

  test('typed questions and a quiz table make one deck', () => {
    expect(
      answersOf(word(typed('Who says oink?\na) Pig\nb) Cow\nAnswer: a') + QUIZ)).map(([, answer]) => answer),
    ).toEqual(['Pig', 'Cow', 'Sheep']);
  });
});

describe('pictures', () => {
  const OPTIONS = typed('a) Cow\nb) Duck\nAnswer: a');

  test('go with their questions and options', () => {
    const { deck } = word(
      p('1. What is this?') +
        p(picture('a.png', 'A cow')) +
        OPTIONS +
        p('2. Which is a duck?') +
        p(run('a) ') + picture('a.png', 'A cow')) +
        p(run('b) ') + picture('b.gif', 'A duck')) +
        p('Answer: b'),
    );
    const [cow, duck] = [
      { image: 'word/media/a.png', description: 'A cow' },
      { image: 'word/media/b.gif', description: 'A duck' },
    ];
    expect(deck.questions).toMatchObject([
      { question: 'What is this?', picture: cow, answer: 'Cow' },
      { options: ['A cow', 'A duck'], optionPictures: [cow, duck], answer: 'A duck' },
    ]);
    expect(deck.images[cow.image]).toBe(`data:image/png;base64,${PIXEL}`);
  });

  test('above every question belong to the question below', () => {
    const { deck } = word(
      ['a.png', 'b.gif']
        .map((name, at) => p(picture(name, name[0])) + p(`${at + 1}. What is this?`) + OPTIONS)
        .join(''),
    );
    expect(deck.questions.map(({ picture }) => picture.description)).toEqual(['a', 'b']);
  });

  test('that cannot be shown have their questions skipped', () => {
    const asking = (pictures) => p(run('What is this? ') + pictures) + OPTIONS;
    const reading = word(
      [picture('c.emf'), picture('gone'), picture('a.png') + picture('b.gif'), ''].map(asking).join(''),
    );
    expect(reasonsOf(reading)).toEqual(
      [/Line 1: .*PNG/, /Line 5: .*PNG/, /several pictures/].map((reason) => expect.stringMatching(reason)),
    );
  });
});

test('a document with no quiz says what to type', () => {
  expect(word(typed('Dear parents,\nThe trip is on Friday.')).message).toMatch(/Word document.*Answer: B/);
});
