import { describe, expect, test } from 'vitest';
import { answersOf, read, reasonsOf, rightOf } from './reading.ts';

const matching = (...reasons) => reasons.map((reason) => expect.stringMatching(reason));

describe('GIFT', () => {
  test.each([
    ['Cows {~fly =moo} loudly.', 'Cows _____ loudly.', 'moo'],
    ['::Title::\nCows fly.\n{FALSE#They walk.}', 'Cows fly.', 'False'],
    ['Set \\{1\\}\\: size? {=1 \\= one ~\\#2 ~a\\\\}', 'Set {1}: size?', '1 = one'],
    ['Best? {~%100%Cow ~%50%Calf ~%-25%Cat}', 'Best?', 'Cow'],
    ['[html]<p>10<sup>2</sup> &lt; ?</p>{=<b>101</b> ~[plain]<b>}', '10² < ?', '101'],
    ['Which is <b>? {=<b> ~<i>}', 'Which is <b>?', '<b>'],
    ['True sum? {\n~1 + 1 = 3\n\n// note\n=1 + 1 = 2\n}', 'True sum?', '1 + 1 = 2'],
    ['Farm quiz\n\nMoo?\n\n{=Cow ~Duck}', 'Moo?', 'Cow'],
  ])('%j', async (file, ...expected) => {
    const reading = await read(file);
    expect([answersOf(reading), reading.skipped]).toEqual([[expected], []]);
  });

  test('takes its name and explanations from the file', async () => {
    const { deck } = await read(
      '$CATEGORY: $course$/top/Farm\nMoo? {=Cow#Yes! ~Duck ####Cows moo.}\nQuack? {~Cow =Duck#Yes!}',
    );
    expect([deck.category, ...deck.questions.map(({ explanation }) => explanation)]).toEqual([
      'Farm',
      'Cows moo.',
      undefined,
    ]);
  });

  test('names the types that it skips', async () => {
    const file = [
      'A? {#3:1}',
      'B? {=a -> b =c -> d}',
      'C? {=a =b}',
      'D? {~%50%a ~%50%b ~c}',
      'E? {=a ~b',
      'Just words.',
      'F? {~a ~b}',
      'Moo? {=Cow ~Duck}',
    ];
    const reading = await read(file.join('\n\n'));
    expect(rightOf(reading)).toEqual(['Cow']);
    expect(reasonsOf(reading)).toEqual(
      matching(
        /numerical/,
        /matching/,
        /short-answer/,
        /two right/,
        /never closed/,
        /description/,
        /No right answer/,
      ),
    );
  });
});

describe('flash cards', () => {
  const PAIRS = [
    ['cat', 'le chat'],
    ['ice-cream', 'la glace'],
    ['tag', '<b>'],
  ];
  const written = (side, card) => PAIRS.map((pair) => pair.join(side)).join(card);

  test.each([
    ['\t', '\n'],
    [',', '\n'],
    [';', '\r\n'],
    [',', ';'],
    ['\t', ';'],
  ])('with %j between sides and %j between cards', async (side, card) => {
    expect(answersOf(await read(written(side, card)))).toEqual(PAIRS);
  });

  test.each(['Term,Definition', 'My French words', 'sep=,'])('below %j', async (heading) => {
    expect(answersOf(await read(`${heading}\n${written(',', '\n')}`))).toEqual(PAIRS);
  });

  test('a card that looks like a header is still a card', async () => {
    expect(rightOf(await read('cat\tchat\nquestion\tréponse\ndog\tchien'))).toEqual([
      'chat',
      'réponse',
      'chien',
    ]);
  });

  test('a card with its separator inside is skipped, not split by guess', async () => {
    const reading = await read('big, red,bus\ncat,purrs\ndog,barks');
    expect([rightOf(reading), reasonsOf(reading)]).toEqual([
      ['purrs', 'barks'],
      matching(/Line 1: .*not a pair/),
    ]);
  });

  test('another right answer is never offered as wrong', async () => {
    const { deck } = await read('big\tgrand\nbig\tgros\ntall\tGrand\nsmall\tpetit\nred\trouge');
    expect(deck.questions[0].options.toSorted()).toEqual(['grand', 'petit', 'rouge']);
  });

  test('Anki settings move the fields and say whether they are HTML', async () => {
    const file = (html) =>
      `#separator:Semicolon\n#html:${html}\n#guid column:1\n#deck column:2\n#tags column:5\n#x1;All::Farm;"a<br>cow";"&lt;moo&gt;[sound:m.mp3]";t\nx2;All::Farm;duck;quack;\nx3;All::Farm;{{c1::hen}};;`;
    const reading = await read(file(true));
    expect([reading.deck.category, answersOf(reading)]).toEqual([
      'Farm',
      [
        ['a\ncow', '<moo>'],
        ['duck', 'quack'],
      ],
    ]);
    expect(reasonsOf(reading)).toEqual(matching(/Line 8: .*cloze/));
    expect(answersOf(await read(file(false)))[0]).toEqual(['a<br>cow', '&lt;moo&gt;']);
  });
});

test.each([
  ['nothing', ' \n', /empty/],
  ['a PDF', '%PDF-1.7', /PDF/],
  [
    'a picture',
    Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\0\0\0\x01\x08\x06', 'latin1'),
    /not text/,
  ],
  ['Moodle XML', '<?xml version="1.0"?><quiz/>', /XML/],
  [
    'a letter',
    'Dear parents,\nThe trip is on Friday, at ten.\nBring a coat.\nThank you',
    /No questions were found/,
  ],
])('%s is refused by name', async (_, file, message) => {
  expect((await read(file)).message).toMatch(message);
});
