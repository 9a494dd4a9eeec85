import { describe, expect, test } from 'vitest';
import { answersOf, read, reasonsOf, rightOf } from './reading.ts';

const HEADER = 'Question,A,B,C,Answer';
const ROWS = ['Who says moo?,Cow,Duck,Frog,A', 'Où est “l’étang”?,Cow,Duck,Frog,C'];
const CLEAN = [HEADER, ...ROWS].join('\n');
const WINDOWS_ROW = Buffer.from('O\xf9 est \x93l\x92\xe9tang\x94?,Cow,Duck,Frog,C', 'latin1');

test.each([
  ...[';', '\t', '|', ', ', ':'].map((separator) => [
    `the separator “${separator}”`,
    CLEAN.replaceAll(',', separator),
  ]),
  ['a sep= line', `sep=§\n${CLEAN.replaceAll(',', '§')}`],
  ['titles with other separators', `Quiz; week 1; Friday\n\nClass 3, room 2\n${CLEAN}`],
  ['old Mac line endings', CLEAN.replaceAll('\n', '\r')],
  ['empty and repeated rows', [HEADER, ',,,,', ROWS[0], '', HEADER, ROWS[1], '3,,,,'].join('\r\n')],
  [
    'an instruction row',
    [HEADER, 'Type the question,First option,Second option,Optional,Letter of the answer', ...ROWS].join(
      '\n',
    ),
  ],
  [
    'a Markdown table',
    [HEADER, '---,---,---,---,---', ...ROWS].map((row) => `| ${row.replaceAll(',', ' | ')} |`).join('\n'),
  ],
  ['columns in reverse', [HEADER, ...ROWS].map((row) => row.split(',').reverse().join()).join('\n')],
  ['a byte order mark', `\ufeff${CLEAN}`],
  ['UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le').swap16()],
  ['encodings mixed by line', Buffer.concat([Buffer.from(`Café ✓\n${HEADER}\n${ROWS[0]}\n`), WINDOWS_ROW])],
  ['full-width brackets', CLEAN.replace(',C,', ',C（Optional）,')],
  ['option headings of its own', CLEAN.replace('A,B,C', 'Red,Green,Blue')],
  ['a merged heading', CLEAN.replace('A,B,C', 'Options,,')],
  ['repeated headings', CLEAN.replace('A,B,C,Answer', 'Answer,Answer,Answer,Correct')],
  ['flattened JSON headings', CLEAN.replace('A,B,C', 'options/0,options/1,options/2')],
  ['German headings', CLEAN.replace(HEADER, 'Frage,Antwort A,Antwort B,Antwort C,Richtige Antwort')],
  ['no header', ROWS.join('\n')],
])('%s reads like a clean file', async (_, file) => {
  const reading = await read(file);
  expect(reading.deck?.questions ?? reading.message).toEqual((await read(CLEAN)).deck.questions);
  expect(reading.skipped).toEqual([]);
});

test.each([
  ['Question,Incorrect Answer 1,Correct Answer,Incorrect Answer 2', 'Cow,Duck,Frog'],
  ['Question,Option 1 (wrong),Option 2 (correct),Option 3 (wrong)', 'Cow,Duck,Frog'],
  ['Question,Correct Answer,Incorrect Answers', `Duck,"['Cow', ""Frog""]"`],
  ['Question,Choices,Answer', '"Cow, Duck, Frog",Duck'],
  ['Question,Options,Answer', 'A) Cow B) Duck C) Frog,B'],
  ['Question,Option 1,Option 2,Option 3,Answer (1-3)', 'Cow,Duck,Frog,2'],
  ['Question,Option 1,Option 2,Option 3,Correct (0-2)', 'Cow,Duck,Frog,1'],
  ['Question,Option 1,Option 2,Option 3,Answer', 'Cow,Duck,Frog,Option 2'],
  ['Question,Option 1,Option 2,Option 3,Answer index,Answer', 'Cow,Duck,Frog,2,Duck'],
  ['Question,Answer 1,Correct 1,Answer 2,Correct 2,Answer 3,Correct 3', 'Cow,0,Duck,1,Frog,0'],
  ['Question,A,B,C,D,Answer', 'Cow,,Duck,Frog,C'],
  ['Question,A,B,C', 'Cow,Duck*,Frog'],
])('%s', async (header, cells) => {
  const reading = await read(`${header}\nQuack?,${cells}`);
  expect(rightOf(reading)).toEqual(['Duck']);
  expect(reading.deck.questions[0].options.toSorted()).toEqual(['Cow', 'Duck', 'Frog']);
});

test.each([
  ['question,answer,is_correct', 'Moo?'],
  ['question,option,correct', 'Moo?'],
  ['Question,Answer,Correct', ''],
])('%s, with a row for each option', async (header, again) => {
  const { deck } = await read(`${header}\nMoo?,Duck,false\n${again},Cow,true\nQuack?,Duck,true\nQuack?,Hen,`);
  expect(deck.questions).toEqual([
    { question: 'Moo?', options: ['Duck', 'Cow'], answer: 'Cow' },
    { question: 'Quack?', options: ['Duck', 'Hen'], answer: 'Duck' },
  ]);
});

test('a Question column of numbers gives way to the text', async () => {
  expect(answersOf(await read('Question,Text,A,B,Answer\n1,Moo?,Cow,Duck,A'))).toEqual([['Moo?', 'Cow']]);
});

test('a table of sums with no header is not split in two at its = signs', async () => {
  expect(rightOf(await read('2+2=?,3,4,5,B\n3+3=?,6,7,8,A'))).toEqual(['4', '6']);
});

test('columns named True and False are options, not the answer', async () => {
  expect(rightOf(await read('Question,True,False,Answer\nCows fly.,True,False,False'))).toEqual(['False']);
});

test('bare quotes stay text and swallow no rows', async () => {
  const questions = [
    '"Moo" is said by?',
    'A 12" ruler?',
    '"Unclosed?',
    '"Say "moo", then what?"',
    '"One,\ntwo?"',
  ];
  const reading = await read(
    [HEADER, ...questions.map((question) => `${question},x,y,z,A`), 'Bad?,x,y,z,'].join('\n'),
  );
  expect(answersOf(reading).map(([question]) => question)).toEqual([
    ...questions.slice(0, 3),
    'Say "moo", then what?',
    'One,\ntwo?',
  ]);
  expect(reading.skipped[0].where).toBe('Line 8');
});

test('a row that has slipped along is skipped', async () => {
  const reading = await read('Question,Correct Answer,Wrong Answer\nMoo?,Cow,Duck\nIn Paris, France?,Yes,No');
  expect([rightOf(reading), reasonsOf(reading)]).toEqual([
    ['Cow'],
    [expect.stringMatching(/Line 3: .*more cells/)],
  ]);
});

test('a cell that Excel has made a date is warned of, and one it has made an error is skipped', async () => {
  const reading = await read(
    `${HEADER}\nHalf?,01-Feb,0.3,2,A\nWhen?,1/2/2020,1/3/2020,1/4/2020,A\nEnding?,#NAME?,ed,s,A`,
  );
  expect(reading.warnings).toEqual([expect.stringMatching(/^Line 2: .*date/)]);
  expect(reasonsOf(reading)).toEqual([expect.stringMatching(/Line 4: .*#NAME\?/)]);
});

test('Quizizz questions of other types are skipped by name', async () => {
  const header = 'Question Text,Question Type,Option 1,Option 2,Correct Answer';
  const reading = await read(
    `${header}\nMoo?,Multiple Choice,Cow,Duck,1\nPet?,Poll,Cat,Dog,\nA __,Fill-in-the-Blank,cow,Cow,1`,
  );
  expect(rightOf(reading)).toEqual(['Cow']);
  expect(reasonsOf(reading)).toEqual([expect.stringMatching(/Poll/), expect.stringMatching(/Fill-in/)]);
});

describe('a table is refused', () => {
  test.each([
    ['with no column of answers', 'Question,A,B\nMoo?,Cow,Duck', /no column of right answers/],
    ['with no header and no marks', 'Moo?,Cow,Duck,Frog\nQuack?,Duck,Cow,Frog', /no headings/],
    ['with letters but no options', 'Question,Answer\nMoo?,A\nQuack?,B\nBaa?,A', /options .* not found/],
  ])('%s', async (_, file, message) => {
    expect((await read(file)).message).toMatch(message);
  });
});
