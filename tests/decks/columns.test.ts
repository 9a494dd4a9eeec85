import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readDeck } from '../../src/quiz-files/read.ts';
import { answersOf, reasonsOf, rightOf } from './reading.ts';

const read = (lines, said = {}) => readDeck(Buffer.from(lines.join('\n')), { fileName: 'quiz', ...said });
const told = (lines, columns, hasHeading?) => read(lines, { columns: columns.split(','), hasHeading });

const FARM = [
  { question: 'Who moos?', options: ['Cow', 'Hen', 'Pig'], answer: 'Cow' },
  { question: 'Who quacks?', options: ['Owl', 'Bee', 'Duck'], answer: 'Duck' },
  { question: 'Who purrs?', options: ['Dog', 'Cat', 'Fox'], answer: 'Cat' },
];

/** The farm's rows: Q is the question, O its options and A the answer, and `a/b/c` gives each row its own cell. */
const farm = (heading, pattern) => [
  ...(heading ? [heading] : []),
  ...FARM.map(({ question, options, answer }, row) =>
    pattern
      .split(' ')
      .map(
        (part) =>
          ({ Q: question, O: options.join(), P: options.join('|'), A: answer })[part] ?? part.split('/')[row],
      )
      .join(),
  ),
];

describe('contents settle the columns', () => {
  test.each([
    [
      'Finnish, with an id, a topic and a level',
      'Nro,Aihe,Kysymys,Svar A,Svar B,Svar C,Oikea,Taso',
      '1/2/3 x/x/y Q O A/C/B 2/3/1',
    ],
    ['Korean, by position', '번호,문제,보기1,보기2,보기3,정답,배점', '1/2/3 Q O 1/3/2 5/5/5'],
    ['Russian letters', 'Вопрос,А,Б,В,Ключ', 'Q O А/В/Б'],
    ['Latin letters typed in Cyrillic', 'Вопрос,A,B,C,Ответ', 'Q O А/С/В'],
    ['one heading in another alphabet', 'Вопрос,A,В,C,Ответ', 'Q O 1/3/2'],
    ['the same, with only the headings to show it', 'Вопрос,A,B,C,Ответ', 'Q O А/C/В'],
    ['Arabic letters', 'السؤال,الأول,الثاني,الثالث,الإجابة', 'Q O أ/ج/ب'],
    ['Arabic digits', 'السؤال,خيار 1,خيار 2,خيار 3,الإجابة', 'Q O ١/٣/٢'],
    ['Greek letters', 'Ερώτηση,Α,Β,Γ,Σωστή', 'Q O Α/Γ/Β'],
    ['marks that name a heading', 'Soru,Şık 1,Şık 2,Şık 3,Doğru', 'Q O Şık1/Şık3/Şık2'],
    ['headings that only end in a letter', 'Domanda,Prima,Seconda,Terza,Esatta', 'Q O A/C/B'],
    ['options with letters of their own', '', 'Q a)Cow/a)Owl/a)Dog b)Hen/b)Bee/b)Cat c)Pig/c)Duck/c)Fox A'],
    ['options in one cell', 'Fråga,Val,Rätt', 'Q P A'],
    ['a time before the answer', '', 'Q O 20/30/20 A/C/B'],
    ['a level before the question', '', '3/1/2 Q O 1/3/2'],
    ['Hebrew letters', '', 'Q O א/ג/ב'],
    ['Devanagari letters', '', 'Q O क/ग/ख'],
    ['Marathi letters, whose third is the first of those', '', 'Q O अ/क/ब'],
    ['Thai letters', '', 'Q O ก/ค/ข'],
    ['Korean letters', '', 'Q O 가/다/나'],
    ['Japanese letters', '', 'Q O ア/ウ/イ'],
    ['Chinese letters', '', 'Q O 甲/丙/乙'],
    ['positions that pick every option, and nothing else', '', 'Q O 1/3/2'],
    ['the answer first', '', 'A/C/B Q O'],
    ['the answer as text and as a letter', '', 'Q O A A/C/B'],
    ['the answer as text, and a level', '', 'Q A O 2/1/3'],
  ])('%s', (_, heading, pattern) => {
    const reading = read(farm(heading, pattern));
    expect(reading.deck?.questions ?? reading.message).toEqual(FARM);
    expect(reading.skipped).toEqual([]);
    expect(reading.tables[0].hasHeading).toBe(heading !== '');
  });

  test('a question whose options look like headings is still a question', () => {
    const rows = (one, two, three) => [
      `Who moos?,Hen,Pig,Cow,${one}`,
      `What holds a flower up?,Stem,Leaf,Root,${two}`,
      `Who purrs?,Dog,Cat,Fox,${three}`,
    ];
    expect(rightOf(read(rows('C', 'A', 'B')))).toEqual(['Cow', 'Stem', 'Cat']);
    const numbered = told(rows('3,7', '1,8', '2,9'), 'question,option,option,option,answer,skip');
    expect(rightOf(numbered)).toEqual(['Cow', 'Stem', 'Cat']);
  });

  test('the answer as the first of the numbered options', () => {
    const rows = [
      'Question,Answer,Option 2,Option 3,Option 4',
      '1+1?,2,3,4,5',
      '1+2?,3,2,4,5',
      '2+2?,4,1,3,2',
    ];
    expect(rightOf(read(rows))).toEqual(['2', '3', '4']);
  });

  test('a mark that points past the lookalike columns is asked about', () => {
    const words = ['Ant,Bee,Cod', 'Dog,Eel,Fox', 'Gnu,Hen,Jay', 'Kid,Owl,Pig', 'Ram,Yak,Ape', 'Bat,Cat,Elk'];
    expect(read(words.map((options, at) => `Who is ${at}?,${options},None,${'ABCDAB'[at]}`)).kind).toBe(
      'columns',
    );
  });

  test('lines that slip are skipped, however many do', () => {
    const slipped = ['In Paris, France?,Yes,No', 'In Rome, Italy?,Yes,No'];
    const reading = read(['Question,Correct,Wrong', ...farm('', 'Q A Ox/Yak/Elk'), ...slipped]);
    expect([rightOf(reading), reading.skipped.length]).toEqual([['Cow', 'Duck', 'Cat'], 2]);
  });

  test('rows with as many options as each needs', () => {
    const rows = [
      'Moo?,1,Cow,Cat,Duck,Hen',
      'Fly?,2,Yes,No',
      'Cluck?,4,Cow,Cat,Duck,Hen',
      'Big?,1,Yes,No',
      'Red?,2,Yes,No',
    ];
    expect(rightOf(read(rows))).toEqual(['Cow', 'No', 'Hen', 'Yes', 'No']);
  });

  test('only the rows that hold quotes were quoted whole', () => {
    expect(answersOf(read(['Question,A,B,Answer', '"""Moo, moo?"",Cow,Hen,A"', 'Cluck?,Cow,Hen,B']))).toEqual(
      [
        ['Moo, moo?', 'Cow'],
        ['Cluck?', 'Hen'],
      ],
    );
  });
});

describe('it asks, and the reply settles it', () => {
  const OPTIONS = 'option,option,option';
  test.each([
    ['two columns of positions', farm('', 'Q O 2/3/1 1/3/2'), `question,${OPTIONS},skip,answer`],
    [
      'two columns of letters',
      farm('Kysymys,X,Y,Z,Oma,Oikea', 'Q O B/C/B A/C/B'),
      `question,${OPTIONS},skip,answer`,
    ],
    ['a topic beside the options', farm('', 'Q Farm/Farm/Farm O A/C/B'), `question,skip,${OPTIONS},answer`],
    [
      'a solution that is only the working',
      farm('Question,A,B,C,Rätt,Solution', 'Q O A/C/B Calves/Ponds/Milk'),
      `question,${OPTIONS},answer,explanation`,
    ],
    ['1 to 3 beside other numbers', farm('', 'Q O 1/3/2 20/30/20'), `question,${OPTIONS},answer,skip`],
    [
      '1 to 3 under unknown headings',
      farm('Kysymys,Eka,Toka,Kolmas,Oikea', 'Q O 1/3/2'),
      `question,${OPTIONS},answer`,
    ],
    [
      'the right answer first, and levels that never reach the last option',
      farm('', 'Q A Ox/Yak/Elk Ant/Rat/Eel Emu/Ape/Cod 2/3/1'),
      'question,answer,wrong,wrong,wrong,skip',
    ],
    ['stars with no headings', farm('', 'Q *Cow/Owl/Dog Hen/Bee/Cat* Pig/*Duck/Fox'), `question,${OPTIONS}`],
    [
      'wrong answers, and an unknown word for the right one',
      farm('Question,Oikea,Wrong 1,Wrong 2', 'Q A Ox/Yak/Elk Ant/Rat/Eel'),
      'question,answer,wrong,wrong',
    ],
    ['three columns of text', farm('', 'Farm/Pond/Home Q A'), 'skip,question,answer'],
    ['the right answer first', farm('', 'Q A Ox/Yak/Elk Ant/Rat/Eel'), 'question,answer,wrong,wrong'],
    [
      'wrong answers and a level',
      farm('Kysymys,Oikea,Väärä 1,Väärä 2,Väärä 3,Taso', 'Q A Ox/Yak/Elk Ant/Rat/Eel Emu/Ape/Cod 2/3/1'),
      'question,answer,wrong,wrong,wrong,skip',
    ],
    [
      'wrong answers under unknown headings',
      farm('Question,Answer,Fel,Också fel', 'Q A Ox/Yak/Elk Ant/Rat/Eel'),
      'question,answer,wrong,wrong',
    ],
    ['a flag for each option', farm('', 'Q O 1/0/0 0/0/1 0/1/0'), `question,${OPTIONS},answer,answer,answer`],
    [
      'a row for each option',
      [
        'Kysymys,Vastaus,Oikein',
        ...FARM.flatMap(({ question, options, answer }) =>
          options.map((option) => `${question},${option},${Number(option === answer)}`),
        ),
      ],
      'question,option,answer',
    ],
  ])('%s', (_, lines, columns) => {
    const { kind, table } = read(lines);
    expect(kind).toBe('columns');
    expect(table.rows[0]).toEqual(lines[0].split(','));
    expect(table.columns).toHaveLength(table.rows[0].length);
    const reading = told(lines, columns);
    expect([answersOf(reading), reading.skipped]).toEqual([
      FARM.map(({ question, answer }) => [question, answer]),
      [],
    ]);
    expect(reading.tables[0].columns.join()).toBe(columns);
  });

  test.each([
    [
      'levels in order',
      ['Question,A,B,C,Stufe', ...[1, 1, 2, 3].map((level, at) => `Moo ${at}?,Cow,Cat,Duck,${level}`)],
    ],
    [
      'words in three languages, with a level',
      ['Katze,cat,chat,1', 'Hund,dog,chien,2', 'Maus,mouse,souris,1'],
    ],
    ['the forms of verbs', ['cut,cut,cut,couper', 'buy,bought,bought,acheter', 'make,made,made,faire']],
    [
      'letters that two alphabets place differently',
      ['Кто мычит?;Кот;Пёс;Корова;В', 'Кто мяукает?;Кот;Корова;Пёс;А'],
    ],
  ])('%s is not taken for a quiz', (_, lines) => {
    expect(read(lines).kind).toBe('columns');
  });

  test.each([
    ['question,answer', /has 5 columns, but the list names 2/],
    [`question,${OPTIONS},answer,skip`, /has 5 columns, but the list names 6/],
    [`skip,${OPTIONS},answer`, /must hold the questions/],
    [`question,${OPTIONS},skip`, /no column of right answers/],
  ])('the list %s is explained', (columns, message) => {
    expect(told(farm('', 'Q O A'), columns).message).toMatch(message);
  });

  test('a refusal offers its columns to be changed', () => {
    const reading = told(farm('', 'Q O A/C/B'), 'question,skip,skip,option,answer');
    expect(reading).toMatchObject({ kind: 'refused', tables: [{ hasHeading: false }] });
  });

  test('given columns, text is a table whatever it looks like', () => {
    expect(answersOf(told(['1. Two {=2},a) b', '2. Six {=6},c) d'], 'answer,question'))).toEqual([
      ['a) b', '1. Two {=2}'],
      ['c) d', '2. Six {=6}'],
    ]);
  });
});

describe('two columns are cards', () => {
  const WORDS = ['cat,chat', 'dog,chien', 'hen,poule'];

  test('a first row that may be a heading is named, and can be settled', () => {
    const lines = ['Animal,Nom', ...WORDS];
    expect(read(lines).warnings).toContainEqual(expect.stringMatching(/Line 1 .*Animal · Nom.* heading/));
    expect(rightOf(read(lines, { hasHeading: true }))).toEqual(['chat', 'chien', 'poule']);
    expect(read(lines, { hasHeading: false }).warnings.join()).not.toMatch(/heading/);
  });

  test.each([
    ['two languages', ['Englisch,Français', ...WORDS], 3],
    ['one language in two', ['English,anglais', ...WORDS], 4],
    ['labels above questions', farm('Kysymys,Vastaus', 'Q A'), 3],
    ['numbered rows', WORDS.map((card, at) => `${at + 1},${card}`), 3],
    ['numbers as fronts', ['1,one', '2,two', '3,three'], 3],
  ])('%s', (_, lines, count) => {
    expect(rightOf(read(lines))).toHaveLength(count);
  });

  test.each([
    [['big,grand; gros', 'small,petit; menu', 'red,rouge'], 'grand; gros'],
    [['a\t1, 2', 'Unit one, part two', 'b\t3, 4', 'Unit two, part two', 'c\t5, 6'], '1, 2'],
    [['half;0,5', 'quarter;0,25'], '0,5'],
    [['gorge,a deep, narrow valley', 'estuary,a wide, tidal mouth'], 'a deep, narrow valley'],
    [['Term,Definition', 'gorge,a deep, narrow valley', 'source,a spring'], 'a deep, narrow valley'],
    [['cat\t\tchat, minou', 'dog\tchien, toutou'], 'chat, minou'],
  ])('%j keeps its back whole', (lines, back) => {
    expect(rightOf(read(lines))[0]).toBe(back);
  });

  test('lines that run on are joined with a warning, and a title is never joined', () => {
    const reading = read(['Lights\tred', 'amber', 'green', 'Cat\tchat', 'Colours', 'Blue\tbleu']);
    expect(rightOf(reading)).toEqual(['red\namber\ngreen', 'chat', 'bleu']);
    expect(reasonsOf(reading)).toEqual([expect.stringMatching(/^Line 5: .*not a pair/)]);
    expect(reading.warnings).toContainEqual(expect.stringMatching(/^Line 1: the lines below/));
  });
});

test('whatever other columns surround them, unknown headings give the right answers or a question', () => {
  const WORDS = 'ant bee cat dog eel fox gnu hen ibis jay kiwi lark mole newt owl pig'.split(' ');
  const row = fc.record({
    options: fc.shuffledSubarray(WORDS, { minLength: 4, maxLength: 4 }),
    right: fc.nat(3),
    others: fc.tuple(
      fc.constantFrom('1', '2', '3'),
      fc.constantFrom('20', '30'),
      fc.constantFrom('Farm', 'Pond'),
      fc.constant('A long note on what all of this means'),
    ),
  });
  const table = fc.tuple(
    fc.array(row, { minLength: 8, maxLength: 20 }),
    fc.array(fc.nat(4), { minLength: 4, maxLength: 4 }),
    fc.constantFrom('text', 'letter'),
    fc.boolean(),
  );
  let decks = 0;
  const property = fc.property(table, ([rows, slots, mode, hasHeading]) => {
    const line = (parts, others) =>
      parts.flatMap((part, slot) => [others.filter((_, at) => slots[at] === slot), part].flat());
    const lines = rows.map(({ options, right, others }, at) =>
      line([`Which is number ${at}?`, options, mode === 'text' ? options[right] : 'ABCD'[right], []], others),
    );
    if (hasHeading)
      lines.unshift(
        line(
          ['Kysymys', ['Eka', 'Toka', 'Kolmas', 'Neljäs'], 'Oikea', []],
          ['Taso', 'Aika', 'Aihe', 'Selitys'],
        ),
      );
    const reading = read(lines);
    if (reading.kind === 'columns') return;
    decks++;
    expect(rightOf(reading)).toEqual(rows.map(({ options, right }) => options[right]));
  });
  fc.assert(property, { seed: 15, numRuns: 150 });
  expect(decks).toBeGreaterThan(100);
});
