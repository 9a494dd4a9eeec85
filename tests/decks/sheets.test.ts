import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { readDeck } from '../../src/quiz-files/read.ts';
import { workbook } from './files.ts';
import { answersOf, reasonsOf, rightOf } from './reading.ts';

const read = (bytes, said = {}) => readDeck(bytes, { fileName: 'quiz', ...said });
const rows = (...lines) => lines.map((line) => line.split(','));
const zip = (parts) =>
  zipSync(Object.fromEntries(Object.entries(parts).map(([name, text]) => [name, strToU8(text)])));
const gif = (name) => `GIF89a${name}`;
const address = (name) => `data:image/gif;base64,${btoa(gif(name))}`;

/** What each picture of a deck's first question shows, by its image. */
function picturesOf({ deck }) {
  const [{ picture, optionPictures = [], answer }] = deck.questions;
  const shown = (each) => each && deck.images[each.image];
  return { question: shown(picture), answer: shown(optionPictures.find(({ option }) => option === answer)) };
}

describe('each sheet is decided alone', () => {
  const ANIMALS = rows('Question,A,B,C,Answer', 'Moo?,Cow,Hen,Pig,1', 'Oink?,Cow,Hen,Pig,3');
  const SUMS = rows('Question,A,B,C,D,Answer', '1 + 1?,4,3,2,1,2', '2 + 1?,3,4,2,1,3');
  const UNCLEAR = rows('Farm,Baa?,Sheep', 'Pond,Quack?,Duck');

  test('a sheet whose marks are in doubt is named, and settled without the others', () => {
    const file = workbook({ Animals: ANIMALS, Sums: SUMS });
    expect(read(file)).toMatchObject({ kind: 'ambiguous', sheet: 'Sums' });
    for (const said of [{ answers: 'text' }, { sheets: [{ sheet: 'Sums', answers: 'text' }] }])
      expect(rightOf(read(file, said))).toEqual(['Cow', 'Pig', '2', '3']);
  });

  test('a sheet whose columns are in doubt is named, and settled or left out', () => {
    const file = workbook({ Animals: ANIMALS, More: UNCLEAR });
    const saying = (...columns) => read(file, { sheets: [{ sheet: 'More', columns }] });
    expect(read(file)).toMatchObject({ kind: 'columns', table: { sheet: 'More', rows: UNCLEAR } });
    expect(rightOf(saying('skip', 'question', 'answer'))).toEqual(['Cow', 'Pig', 'Sheep', 'Duck']);
    expect(rightOf(saying('skip', 'skip', 'skip'))).toEqual(['Cow', 'Pig']);
  });

  test('sheets in different layouts and languages join, and notes, scores and keys do not', () => {
    const reading = read(
      workbook({
        Notes: rows('Teacher,Ms Lee', 'Class,3B'),
        Animals: ANIMALS,
        Suomi: rows('Oikea,Kysymys,Eka,Toka', 'Kissa,Kuka naukuu?,Koira,Kissa', 'Susi,Kuka ulvoo?,Susi,Kana'),
        Scores: rows('Name,Week 1,Week 2,Week 3,Best', 'Ana,7,9,8,9', 'Ben,6,5,4,6'),
        Key: rows('Question,Answer', '1,A', '2,C'),
      }),
    );
    expect(rightOf(reading)).toEqual(['Cow', 'Pig', 'Kissa', 'Susi']);
    expect(reading.tables.map(({ sheet }) => sheet)).toEqual(['Animals', 'Suomi']);
    expect(reading.warnings.filter((warning) => warning.startsWith('No questions'))).toHaveLength(3);
  });

  test('a sheet with a whole line of CSV in each cell', () => {
    expect(rightOf(read(workbook({ Quiz: ANIMALS.map((cells) => [cells.join(';')]) })))).toEqual([
      'Cow',
      'Pig',
    ]);
  });
});

describe('an OpenDocument spreadsheet', () => {
  const cell = (inner, attributes = '') => `<table:table-cell ${attributes}>${inner}</table:table-cell>`;
  const text = (words, attributes?) => cell(`<text:p>${words}</text:p>`, attributes);
  const row = (...cells) =>
    `<table:table-row>${cells.map((each) => (each.startsWith('<table') ? each : text(each))).join('')}</table:table-row>`;
  const frame = (name, title = '') =>
    `<draw:frame><draw:image xlink:href="Pictures/${name}"><text:p/></draw:image><svg:title>${title}</svg:title></draw:frame>`;
  const sheet = (name, inner, style = '') =>
    `<table:table table:name="${name}" table:style-name="${style}">${inner}</table:table>`;
  const STYLES =
    '<style:style style:name="hidden"><style:table-properties table:display="false"/></style:style><style:style style:name="up"><style:text-properties style:text-position="super 58%"/></style:style>';
  const ods = (...sheets) =>
    zip({
      'content.xml': `<office:document-content>${STYLES}<office:spreadsheet>${sheets.join('')}</office:spreadsheet></office:document-content>`,
      'Pictures/cow': gif('cow'),
      'Pictures/hen': gif('hen'),
      'Pictures/farm': gif('farm'),
      'Pictures/drawing': '<svg/>',
    });
  const HEADER = row('Question', 'Wrong answer', 'Right answer');

  test('gives its text as shown, without comments or hidden sheets', () => {
    const question = cell(
      '<office:annotation><text:p>Check this</text:p></office:annotation><text:p>What is<text:s/>10<text:span text:style-name="up">2</text:span></text:p><text:p>of 200?</text:p>',
    );
    const file = ods(
      sheet('Old', HEADER + row('Moo?', 'Hen', 'Cow'), 'hidden'),
      sheet(
        'Quiz',
        HEADER + row(question, '20%', text('50%', 'office:value-type="percentage" office:value="0.5"')),
      ),
    );
    expect(answersOf(read(file))).toEqual([['What is 10²\nof 200?', '50%']]);
  });

  test('repeated and merged cells keep their places, and empty ones cost nothing', () => {
    const empty = '<table:table-cell table:number-columns-repeated="1000000000"/>';
    const gap = `<table:table-row table:number-rows-repeated="1000000000">${empty}</table:table-row>`;
    const covered = '<table:covered-table-cell><text:p>Unseen</text:p></table:covered-table-cell>';
    const body = [
      row('Question', 'A', 'B', 'Answer', empty),
      row('Cluck?', 'Cow', text('Hen', 'table:number-columns-repeated="2"'), empty),
      gap,
      row('Moo?', 'Cow', 'Hen', covered),
    ];
    const reading = read(ods(sheet('Quiz', body.join(''))));
    expect([rightOf(reading), reasonsOf(reading)]).toEqual([
      ['Hen'],
      [expect.stringMatching(/^Row 1000000003: No right/)],
    ]);
  });

  test.each([
    [
      'beside wrong answers',
      HEADER + row('Which moos?', cell(frame('hen')), cell(frame('cow')), cell(frame('farm'))),
    ],
    [
      'by letter',
      row('Question', 'A', 'B', 'Answer') +
        row(
          cell(`${frame('farm')}<text:p>Which moos?</text:p>`),
          cell(frame('hen', 'Hen')),
          cell(frame('cow', 'Cow')),
          'B',
        ),
    ],
    [
      'with a row each',
      row('Question', 'Option', 'Correct', 'Picture') +
        row('Which moos?', cell(frame('hen', 'Hen')), 'no', cell(frame('farm'))) +
        row('Which moos?', cell(frame('cow', 'Cow')), 'yes'),
    ],
  ])('pictures go with their question and options: %s', (_, body) => {
    expect(picturesOf(read(ods(sheet('Quiz', body))))).toEqual({
      question: address('farm'),
      answer: address('cow'),
    });
  });

  test('a question whose picture cannot be drawn is skipped', () => {
    const reading = read(
      ods(sheet('Quiz', HEADER + row('What is this?', 'Hen', 'Cow', cell(frame('drawing'))))),
    );
    expect(reasonsOf(reading)).toEqual([expect.stringMatching(/^Row 2: .*picture/)]);
  });
});

test('a picture in Excel belongs to the cell under its middle', () => {
  const corner = (end, column, offset) =>
    `<xdr:${end}><xdr:col>${column}</xdr:col><xdr:colOff>${offset}</xdr:colOff><xdr:row>1</xdr:row><xdr:rowOff>0</xdr:rowOff></xdr:${end}>`;
  const anchor = (name, from, to) =>
    `<xdr:twoCellAnchor>${corner('from', ...from)}${corner('to', ...to)}<xdr:pic><a:blip r:embed="${name}"/><a:xfrm><a:ext cx="90" cy="90"/></a:xfrm></xdr:pic></xdr:twoCellAnchor>`;
  const links = (...targets) =>
    targets
      .map((target) => `<Relationship Id="${target.split('/').at(-1)}" Target="../${target}"/>`)
      .join('');
  const file = workbook(
    { Quiz: rows('Question,A,B,Answer', 'Which moos?,,,B') },
    {
      'xl/worksheets/_rels/sheet0.xml.rels': links('drawings/drawing1.xml'),
      'xl/drawings/_rels/drawing1.xml.rels': links('media/farm', 'media/hen', 'media/cow'),
      'xl/drawings/drawing1.xml':
        anchor('farm', [0, 20], [1, 10]) + anchor('hen', [1, 0], [1, 90]) + anchor('cow', [1, 95], [2, 85]),
      ...Object.fromEntries(['farm', 'hen', 'cow'].map((name) => [`xl/media/${name}`, gif(name)])),
    },
  );
  expect(picturesOf(read(file))).toEqual({ question: address('farm'), answer: address('cow') });
});

test.each(['libreoffice.ods', 'libreoffice.xlsx', 'xlsxwriter.xlsx'])(
  '%s, as that program wrote it, keeps its pictures and number formats',
  (name) => {
    const reading = read(readFileSync(`tests/fixtures/sheets/${name}`));
    const answers = rightOf(reading).map((answer) => answer.toLowerCase());
    expect(answers).toEqual(['red', 'green', '4/8', '-£3.00', '3.33', 'false']);
    const [{ optionPictures }, { picture }] = reading.deck.questions;
    expect([...optionPictures, picture].map(({ description }) => description)).toEqual([
      'blue',
      'red',
      'green',
    ]);
    expect(new Set(Object.values(reading.deck.images)).size).toBe(3);
  },
);

test.each([
  ['collection.anki21', /Anki .*Notes in Plain Text/],
  ['h5p.json', /H5P/],
  ['content.xml', /OpenDocument/],
  ['ppt/presentation.xml', /PowerPoint/],
  ['Index/Document.iwa', /Numbers/],
  ['quiz.csv', /Unzip it/],
])('a zip that holds %s is refused by name', (name, message) => {
  expect(read(zip({ [name]: 'x' })).message).toMatch(message);
});
