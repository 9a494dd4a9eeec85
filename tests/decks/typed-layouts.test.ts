import { describe, expect, test } from 'vitest';
import { read } from './reading.ts';

/** Each question as "question | option | *answer # explanation", and then each skipped line. */
function outline({ deck, skipped = [], message }) {
  const line = ({ question, options, answer, explanation }) =>
    [question, ...options.map((option) => (option === answer ? `*${option}` : option))].join(' | ') +
    (explanation ? ` # ${explanation}` : '');
  return [...(deck?.questions.map(line) ?? [message]), ...skipped.map(({ text }) => `skipped: ${text}`)];
}

const MOO = 'Who says moo? | Duck | *Cow | Hen';
const BAA = 'Who says baa? | *Sheep | Pig | Cat';

/** Writes the two questions above, given their number, wording, options and right position. */
const both = (write, between = '\n\n') =>
  [
    write(1, 'Who says moo?', ['Duck', 'Cow', 'Hen'], 1),
    write(2, 'Who says baa?', ['Sheep', 'Pig', 'Cat'], 0),
  ].join(between);
const list = (options, write, between = '\n') => options.map(write).join(between);
const lettered = (options, between = '\n') => list(options, (text, at) => `${'abc'[at]}) ${text}`, between);
const UNANSWERED = both((n, q, options) => `${n}. ${q}\n${lettered(options)}`);

describe.each(['\n\n', '\n'])('with %j between questions', (between) => {
  const expectBoth = (write) => expect(outline(read(both(write, between)))).toEqual([MOO, BAA]);

  test.each(
    `A. B. C.|a) b) c)|(a) (b) (c)|[A] [B] [C]|A: B: C:|a.) b.) c.)|a.- b.- c.-|A B C|1) 2) 3)|1. 2. 3.|(1) (2) (3)|① ② ③|❶ ❷ ❸|Ⓐ Ⓑ Ⓒ|i. ii. iii.|а) б) в)|А. В. С.|a) б) в)|α) β) γ)|أ) ب) ج)|الف) ب) پ)|א. ב. ג.|(क) (ख) (ग)|ক) খ) গ)|ก. ข. ค.|가. 나. 다.|ア． イ． ウ．|Ａ、 Ｂ、 Ｃ、|（１） （２） （３）|١) ٢) ٣)|१. २. ३.`
      .split('|')
      .map((labels) => [labels, labels.split(' ')]),
  )('options labelled %s', (_, labels) => {
    const name = (at) => labels[at].replace(/[().:[\]（）、．-]/g, '');
    expectBoth(
      (n, q, options, right) =>
        `${n}. ${q}\n${list(options, (text, at) => `${labels[at]} ${text}`)}\nMchezo: ${name(right)}`,
    );
  });

  test.each([
    'ANSWER: L',
    'Answer L',
    'Ans. (l)',
    'Ans:- L',
    'The correct answer is L.',
    'The answer is T',
    'Correct option: L',
    'Answer: Option L',
    'Answer: T',
    'Answer:\nT',
    'Answer:\tl) T',
    'Answer: L (T)',
    'A: L',
    'ANS: L\tPTS: 1',
    '- *Answer: L. T*',
    '✅ Answer: L) T 🎉',
    'Answer: L - T',
    '**Answer:** L) T',
    '✅ **Correct Answer: L. T**',
    '*Answer: L*',
    '> Answer: L',
    '(Answer: L)',
    'Show answer\nAnswer: L',
    '<details><summary>Reveal</summary>\n\nL) T\n</details>',
    'Respuesta correcta: l',
    'Bonne réponse : L',
    'Jibu sahihi: T',
    '【答案】L',
    '正解はL',
    '→ L',
    'L',
    'l) T',
    'T',
  ])('the answer as %j', (line) => {
    expectBoth((n, q, options, right) => {
      const parts = new Map([
        ['L', 'ABC'[right]],
        ['l', 'abc'[right]],
        ['T', options[right]],
      ]);
      return `${n}. ${q}\n${lettered(options)}\n${line.replace(/\b[LlT]\b/g, (part) => parts.get(part))}`;
    });
  });

  test.each([
    ['*L) T', 'L) T'],
    ['L) *T', 'L) T'],
    ['L) T*', 'L) T'],
    ['+L) T', 'L) T'],
    ['L) T ✓', 'L) T'],
    ['L) (X) T', 'L) ( ) T'],
    ['L) T ✅', 'L) T ❌'],
    ['✔️ L) T', 'L) T'],
    ['L) T (correct)', 'L) T'],
    ['L) T (richtig)', 'L) T'],
    ['L) T <-- correct answer', 'L) T'],
    ['L) **T**', 'L) T'],
    ['- **L) T** ✅', '- L) T'],
    ['**L)** **T**', '**L)** T'],
    ['- [x] T', '- [ ] T'],
    ['(x) T', '( ) T'],
    ['☑ T', '☐ T'],
    ['+ T', '- T'],
    ['* **T**', '* T'],
    ['*T', 'T'],
    ['T (correct)', 'T'],
  ])('the right option as %j among %j', (marked, plain) => {
    expectBoth(
      (_, q, options, right) =>
        `${q}\n${list(options, (text, at) => (at === right ? marked : plain).replace('L', 'ABC'[at]).replace('T', text))}`,
    );
  });

  test.each([
    'N) Q',
    '(N) Q',
    'N- Q',
    'N.- Q',
    'N、Q',
    'Q: Q',
    'QN. Q',
    'Q.N Q',
    'Question N: Q',
    'Question N of 2\nQ',
    '### Question N\n\n**Q**',
    '**N. Q**',
    'N\\. Q',
    'Câu N: Q',
    'Вопрос №N. Q',
    '第N题 Q',
    'Swali N: Q',
    'N. Q\nOptions:',
    'N Q',
    '🐄 Question N: Q',
    '____ N. Q',
    '? Q',
  ])('the question as %j', (form) => {
    expectBoth(
      (n, q, options, right) =>
        `${form.replace(/Q(?=\**$|\n)/, q).replace('N', n)}\n${lettered(options)}\nAnswer: ${'abc'[right]}`,
    );
  });

  test.each([
    ['on one line', (options) => `\n${lettered(options, ' ')}\n`],
    ['between tabs', (options) => `\n${lettered(options, '\t').replaceAll(' ', '\t')}\n`],
    ['between commas', (options) => `\n${lettered(options, ', ')}\n`],
    ['with a semicolon each', (options) => `\n${lettered(options, ';\n')}.\n`],
    ['down two columns', ([a, b, c]) => `\na) ${a}   c) ${c}\nb) ${b}\n`],
    ['with dots, on one line', ([a, b, c]) => `\nA. ${a} B. ${b} C. ${c}\n`],
    ['on the question’s line', (options) => ` ${lettered(options, ' ')} `],
    ['below their letters', ([a, b, c]) => `\nA\n${a}\nB\n${b}\nC\n${c}\n`],
    ['set apart', (options) => `\n\n${lettered(options, '\n\n')}\n\n`],
    ['with bullets', (options) => `\n• ${options.join('\n• ')}\n`],
    ['as "Option A:"', (options) => `\n${list(options, (text, at) => `Option ${'ABC'[at]}: ${text}`)}\n`],
    ['after "Options:"', (options) => `\nOptions: ${options.join(', ')}\n`],
    ['bare', (options) => `\n${options.join('\n')}\n`],
    ['in brackets', (options) => ` (${options.join(' / ')})\n`],
  ])('options %s', (_, write) => {
    expectBoth((n, q, options, right) => `${n}. ${q}${write(options)}Answer: ${options[right]}`);
  });
});

test.each([
  'Answers\n1. b\n2. a',
  'Answer key:\n1) Cow\n2) Sheep',
  '## ✅ Answers\n\n1. **b) Cow**\n2. **a) Sheep**',
  'Majibu\n1. B\n2. A',
  '1. b\n2. a',
  'Answers: 1-b, 2-a',
  'Lösungen: 1b 2a',
  'Majibu: 1. B   2. A',
  'Gabarito\n1 - B\n2 - A',
  'Answers\n1B\n2A',
  'Answers\nA1. Cow\nA2. Sheep',
  'Answers\nQ1: B\nQ2: A',
  'Answers: 1. Cow, 2. Sheep',
  '参考答案\n1-2 BA',
  '参考答案\n1.【答案】B\n2、答案：A',
  'Answers\n1. Who says moo? Cow\n2. Who says baa? Sheep',
  'Answers\n1. Who says moo?\nAnswer: b\n2. Who says baa?\nAnswer: a',
  'Answers\n1. Answer: b\n2. Answer: a',
  'Answers\n| 1 | B |\n| 2 | A |',
  '| Question | Answer |\n|---|---|\n| 1 | B |\n| 2 | A |',
  'Answers\n1-B · 2-A',
])('a key at the end: %j', (key) => {
  expect(outline(read(`${UNANSWERED}\n\n${key}`))).toEqual([MOO, BAA]);
});

test.each([
  [
    'a chat assistant’s quiz',
    'Sure! Here is a quiz for you.\n\n---\n\n### 🐄 Farm quiz\n\n**1. Who says moo?**  \nA) Duck  \nB) Cow  \nC) Hen  \n\n**Answer:** B) Cow – They call their calves.\n\n---\n\n**2. Who says baa?**\n- A) Sheep\n- B) Pig\n- C) Cat\n\n**Answer:** A\n\n**Explanation:** Lambs do too.\n\nWould you like more questions?',
    [
      `${MOO} # They call their calves.`,
      `${BAA} # Lambs do too.`,
      'skipped: Sure! Here is a quiz for you.',
      'skipped: Would you like more questions?',
    ],
  ],
  [
    'rounds that each count from 1, with one key',
    'Round 1: Farm\n1. Who says moo?\na) Duck\nb) Cow\nc) Hen\nRound 2: Fields\n1. Who says baa?\na) Sheep\nb) Pig\nc) Cat\n\nAnswers\nRound 1\n1. b\nRound 2\n1. a',
    [MOO, BAA],
  ],
  [
    'a key after each round',
    'Round 1\n1. Who says moo?\na) Duck\nb) Cow\nc) Hen\nRound 1 answers\n1. b\n\nRound 2\n1. Who says baa?\na) Sheep\nb) Pig\nc) Cat\nRound 2 answers\n1. a',
    [MOO, BAA],
  ],
  [
    'a numbered key to questions with no numbers',
    `${UNANSWERED.replace(/\d\. /g, '')}\n\nAnswers\n1. b\n2. a`,
    [MOO, BAA],
  ],
  [
    'a key with reasons',
    `${UNANSWERED}\n\nAnswers\n1. b) Cow - It is loud.\n2. a\nExplanation: So is this.`,
    [`${MOO} # It is loud.`, `${BAA} # So is this.`],
  ],
  [
    'a heading straight above a question with no number',
    'Round 1: Farm\nWho says moo?\nA. Duck\nB. Cow\nC. Hen\nANSWER: B\nRound 2: Space\nWho says baa?\nA. Sheep\nB. Pig\nC. Cat\nANSWER: A',
    [MOO, BAA],
  ],
  [
    'Chinese, with the answer in the gap',
    '一、选择题\n1．哪种动物会飞（ B ）\nA．狗 B．鸟 C．鱼\n2．一周有几天？（C）\nA．五天　B．六天　C．七天',
    ['哪种动物会飞( ) | 狗 | *鸟 | 鱼', '一周有几天？ | 五天 | 六天 | *七天'],
  ],
  [
    'bare options above a letter',
    'Who says moo?\nDuck\nCow\nHen\nB\nWho says baa?\nSheep\nPig\nCat\nA',
    [MOO, BAA],
  ],
  [
    'a bare letter below a row of options',
    'Who says moo?\na) Duck b) Cow c) Hen\nb\nName a woolly one.\na) Sheep b) Pig\na',
    [MOO, 'Name a woolly one. | *Sheep | Pig'],
  ],
  [
    'marks after options that share a line',
    'Who says moo?\na) Duck b) Cow ✅ c) Hen\nWho says baa?\na) Sheep *\tb) Pig\tc) Cat',
    [MOO, BAA],
  ],
  [
    'marks before options that share a line',
    'Who says moo?\na) Duck *b) Cow c) Hen\nWho says baa?\n☑ a) Sheep ☐ b) Pig ☐ c) Cat',
    [MOO, BAA],
  ],
  [
    'a Markdown key with reasons',
    `${UNANSWERED}\n\n| # | Answer | Why |\n|---|---|---|\n| 1 | B | Loudly. |\n| 2 | A | Softly. |`,
    [`${MOO} # Loudly.`, `${BAA} # Softly.`],
  ],
  [
    'numbered options below a statement',
    'The capital of France is:\n1. Rome\n2. Paris\nJibu: 2\n\nWho says moo?\n1. Duck\n2. Cow\n3. Hen\nJibu: 2',
    ['The capital of France is: | Rome | *Paris', MOO],
  ],
  [
    'Chinese, with commas and an explanation',
    '1.哪个是水果,请选择?\nA.白菜,青菜\nB.苹果,梨\n答案：B 解析：苹果是水果。',
    ['哪个是水果,请选择? | 白菜,青菜 | *苹果,梨 # 苹果是水果。'],
  ],
  [
    'questions that begin like something else',
    ['A. A. Milne wrote what?', '1984 - who wrote it?', '- 3 + 5 is', 'Explanation: what is it?']
      .map((q) => `${q}\nA. x\nB. y\nANSWER: A`)
      .join('\n'),
    [
      'A. A. Milne wrote what? | *x | y',
      '1984 - who wrote it? | *x | y',
      '- 3 + 5 is | *x | y',
      'Explanation: what is it? | *x | y',
    ],
  ],
  [
    'OpenTriviaQA with a verse in it',
    '#Q Who is this?\nUp a) the hill\nand b) down\nagain\n^ The old\nduke\nA The old duke\nB A. A. Milne',
    ['Who is this? Up a) the hill and b) down again | *The old duke | A. A. Milne'],
  ],
  [
    'true or false on the next line',
    'Bats are blind.\nFalse – they can see.\n\nTrue or false? Cows moo.\nTrue',
    ['Bats are blind. | True | *False # they can see.', 'True or false? Cows moo. | *True | False'],
  ],
  [
    'numbered instructions above a quiz with a key',
    `1. Use a pen.\n\n${UNANSWERED}\nAnswers\n1. B Explanation: Loudly.\n2. A`,
    [`${MOO} # Loudly.`, BAA, 'skipped: Use a pen.'],
  ],
  [
    'Korean',
    '1. 하늘을 나는 동물은?\n① 개 ② 새 ③ 소\n정답: ②\n해설: 새는 날개가 있다.',
    ['하늘을 나는 동물은? | 개 | *새 | 소 # 새는 날개가 있다.'],
  ],
  [
    'Japanese',
    '問1 空を飛ぶのはどれ？\nア 犬\nイ 鳥\nウ 魚\n答え：イ',
    ['空を飛ぶのはどれ？ | 犬 | *鳥 | 魚'],
  ],
  ['Arabic', '١- ما لون الموز؟\nأ- أحمر\nب- أصفر\nالإجابة الصحيحة: ب', ['ما لون الموز؟ | أحمر | *أصفر']],
  ['Greek', 'Ποιο ζώο πετάει;\nα) Γάτα\nβ) Αετός\nΣωστή απάντηση: β', ['Ποιο ζώο πετάει; | Γάτα | *Αετός']],
  [
    'Russian, with plus signs and no question marks',
    '1. Столица Франции:\n1) Рим\n2) Париж +\n3) Осло\n2. Столица Италии:\n1) Рим +\n2) Париж\n3) Осло',
    ['Столица Франции: | Рим | *Париж | Осло', 'Столица Италии: | *Рим | Париж | Осло'],
  ],
  [
    'statements within a question',
    '1. Think about these:\nI. Cows moo.\nII. Pigs fly.\nWhich are true?\na) I only\nb) II only\nAnswer: a',
    ['Think about these:\nI. Cows moo.\nII. Pigs fly.\nWhich are true? | *I only | II only'],
  ],
  [
    'questions over several lines',
    'Tom has 3 apples.\nHow many are left if he eats one?\nA. 2\nB. 3\nANSWER: A\n\nWhat is the capital of\nFrance?\nA. Rome\nB. Paris\nANSWER: B',
    [
      'Tom has 3 apples. How many are left if he eats one? | *2 | 3',
      'What is the capital of France? | Rome | *Paris',
    ],
  ],
  [
    'options that look like labels, marks or sums',
    'Who?\nA. Robert B. Parker\nB. J. K. Rowling\nC. Susan D. Smith\nANSWER: C\nWhich?\nA. *p\nB. √2\nC. -5\nD. Turn (right)\nANSWER: B',
    ['Who? | Robert B. Parker | J. K. Rowling | *Susan D. Smith', 'Which? | *p | *√2 | -5 | Turn (right)'],
  ],
  [
    'a number that is an option’s text, and one that is its label',
    '1 + 1 = ?\nA. 3\nB. 1\nC. 2\nAnswer: 2\n2 + 1 = ?\nA. 3\nB. 4\nAnswer: 3',
    ['1 + 1 = ? | 3 | 1 | *2', '2 + 1 = ? | *3 | 4'],
  ],
  [
    'a letter, in a file that writes its answers out',
    'Which vitamin is in oranges?\nA. C\nB. D\nC. K\nAnswer: C\nWho says moo?\nA. Duck\nB. Cow\nC. Hen\nAnswer: Cow\nWho says baa?\nA. Sheep\nB. Pig\nC. Cat\nAnswer: Sheep',
    ['Which vitamin is in oranges? | *C | D | K', MOO, BAA],
  ],
  [
    'points and hints, which are no answers',
    'Who says moo?\n1) Duck\n2) Cow\n3) Hen\nPoints: 1\nHint: Hen\nOikea: 2',
    [MOO, 'skipped: Points: 1', 'skipped: Hint: Hen'],
  ],
  [
    'true or false on the line',
    '1. Cows moo. True\n2. Pigs fly. (False)\n3. Hens lay eggs - TRUE',
    ['Cows moo. | *True | False', 'Pigs fly. | True | *False', 'Hens lay eggs | *True | False'],
  ],
  [
    'V or F',
    'Verdadero o falso\n1. Las vacas mugen. (V)\n2. Los cerdos vuelan. (F)',
    ['Las vacas mugen. | *Verdadero | Falso', 'Los cerdos vuelan. | Verdadero | *Falso'],
  ],
  [
    'true or false in a key',
    'True or false?\n1. Cows moo.\n2. Pigs fly.\n\nAnswers\n1. True\n2. False - they walk',
    ['Cows moo. | *True | False', 'Pigs fly. | True | *False # they walk'],
  ],
  [
    'true or false among other questions',
    `1. Pigs fly.\nTrue / False\nAnswer: False\n2. Who says moo?\n${lettered(['Duck', 'Cow', 'Hen'])}\nAnswer: b`,
    ['Pigs fly. | True | *False', MOO],
  ],
])('%s', (_, file, expected) => {
  expect(outline(read(file))).toEqual(expected);
});

test.each([
  'Q: {q}\nA: {a}',
  'Q{n}. {q}\nA{n}. {a}',
  'Q. {q}\nAns. {a}',
  'Q: {q} A: {a}',
  'P: {q}\nR: {a}',
  'В: {q}\nО: {a}',
  'Swali {n}: {q}\nJibu {n}: {a}',
  '{n}. {q}\nJibu: {a}',
  '{n}. {q} Answer: {a}',
  '{n}) {q} ({a})',
  '{n}. {q} – {a}',
  '{n}. {q} **{a}**',
  '{n}. {q}\n   - {a}',
  '{n} - {q} {a}',
  '{q} {a}',
  '{q}\n{a}',
  '{q}\n➡️ {a}',
  '{q}\n{a}\n',
  '{q}\n\n{a}\n',
  '{q} :: {a}',
  '{q} -> {a}',
  '{n}. {q} = {a}',
  '- {q}: {a}',
])('questions with no options, as %j', (form) => {
  const pairs = [
    ['Who says moo?', 'Cow'],
    ['Who says baa, baa?', 'A sheep'],
    ['What is 3 - 4?', '-1'],
  ];
  const write = ([q, a], at) =>
    form
      .replace('{q}', q)
      .replace('{a}', a)
      .replaceAll('{n}', at + 1);
  const { deck, skipped, message } = read(`Farm quiz\n\n${pairs.map(write).join('\n')}`);
  expect([deck?.questions.map(({ question, answer }) => [question, answer]) ?? message, skipped]).toEqual([
    pairs,
    [],
  ]);
  expect(deck.category).toBe('Farm quiz');
});

test.each([
  '1. Moo?\n2. Baa?\n3. 6 × 7?\n\nAnswers\n1. Cow\n2. Sheep\n3. 42',
  '1. Moo?\n2. Baa?\n3. 6 × 7?\n\nMajibu\n1. Cow\n2. Sheep\n3. 42',
  '1. Moo?\n2. Baa?\n3. 6 × 7?\n\n1. Cow\n2. Sheep\n3. 42',
  '1. Moo?\n2. Baa?\n3. 6 × 7?\n\n| Question | Answer |\n|-|-|\n| 1 | Cow |\n| 2 | Sheep |\n| 3 | 42 |',
  'Round 1\n1. Moo?\n2. Baa?\nRound 2\n1. 6 × 7?\n\nAnswers\nRound 1\n1. Cow\n2. Sheep\nRound 2\n1. 42',
  '1. Moo?\n2. Baa?\nFarm answers\n1. Cow\n2. Sheep\n\nSums\n1. 6 × 7?\nSums answers\n1. 42',
])('a pub quiz with a key: %j', (file) => {
  const { deck, skipped } = read(file);
  expect([deck.questions.map(({ answer }) => answer), skipped]).toEqual([['Cow', 'Sheep', '42'], []]);
});
