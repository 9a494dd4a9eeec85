import { expect, test } from 'vitest';
import { questionItem } from '../../machines/shared/items.ts';
import { range } from '../../machines/shared/list.ts';
import { triviaLogic } from '../../machines/trivia/logic.ts';
import {
  allQuestions,
  chosenOption,
  currentQuestion,
  retryOptions,
  scoreOf,
} from '../../machines/trivia/rules.ts';
import { describeContract } from './contract.ts';
import { person, sitDown } from './table.ts';

const poolOf = (size) =>
  range(size).map((number) => ({
    question: `Which is ${number}?`,
    options: range(2 + (number % 7)).map((more) => `n${number + more}`),
    answer: `n${number}`,
  }));
const optionsOf = (size, more) => ({
  deckId: 'sums',
  category: 'Sums',
  length: 'short',
  isRetry: false,
  pool: poolOf(size),
  ...more,
});
const seats = [person('Ada')];
const begin = (options, seed = 1) => triviaLogic.begin(options, seats, seed, 0);

/** Plays to the end, and gives the last state and the questions as they were shown. */
function play(state, isRight = () => true) {
  const table = sitDown(triviaLogic, state);
  const asked = [];
  while (table.snapshot().status !== 'done') {
    const question = currentQuestion(table.snapshot().context);
    const right = question.options.indexOf(question.answer);
    table.send({
      type: 'CHOOSE',
      option: isRight(asked.length) ? right : (right + 1) % question.options.length,
    });
    table.send({ type: 'NEXT' });
    asked.push(question);
  }
  return { asked, state: table.snapshot().context };
}
const wordings = (questions) => questions.map(({ question }) => question);

describeContract(triviaLogic, {
  matches: [
    optionsOf(25),
    optionsOf(1),
    optionsOf(14, { length: 'whole' }),
    optionsOf(3, { isRetry: true }),
  ].map((options) => ({ options, seats })),
  move: (snapshot, below) =>
    snapshot.matches('asking')
      ? { type: 'CHOOSE', option: below(snapshot.context.shown.length) }
      : { type: 'NEXT' },
  mash: (_, below) =>
    below(3) ? { type: 'CHOOSE', option: [-1, 0, 1, 0.5, 3, 7, 8, NaN][below(8)] } : { type: 'NEXT' },
  invariant(state, snapshot) {
    expect(state.picks).toHaveLength(state.position + Number(snapshot.matches('feedback')));
    expect(state.position).toBeLessThanOrEqual(state.total);
    expect(snapshot.matches('finished')).toBe(state.position === state.total);
  },
});

test.each([
  [25, 'short', 10],
  [4, 'short', 4],
  [25, 'whole', 25],
  [200, 'whole', 200],
  [201, 'whole', 201],
])('a deck of %i, played %s, asks %i different questions of its own', (size, length, count) => {
  const { asked } = play(begin(optionsOf(size, { length })));
  expect(asked).toHaveLength(count);
  expect(new Set(wordings(asked)).size).toBe(count);
  expect(wordings(poolOf(size))).toEqual(expect.arrayContaining(wordings(asked)));
});

test('a question that a deck holds twice is asked once', () => {
  expect(begin(optionsOf(0, { pool: [...poolOf(3), ...poolOf(3)] })).total).toBe(3);
});

test('another seed deals other questions, and the right answer moves about', () => {
  const [one, other] = [1, 2].map((seed) => play(begin(optionsOf(25), seed)).asked);
  expect(wordings(one)).not.toEqual(wordings(other));
  expect(new Set(one.map(({ options, answer }) => options.indexOf(answer))).size).toBeGreaterThan(2);
});

test('an answer cannot be changed, nor a question skipped, and feedback waits', () => {
  const table = sitDown(triviaLogic, begin(optionsOf(25)));
  table.send({ type: 'NEXT' });
  table.send({ type: 'CHOOSE', option: 1 });
  table.send({ type: 'CHOOSE', option: 0 });
  expect(table.wait()).toBe(false);
  expect(chosenOption(table.snapshot().context)).toBe(1);
  table.send({ type: 'NEXT' });
  table.send({ type: 'NEXT' });
  expect(table.snapshot()).toMatchObject({ value: 'asking', context: { position: 1 } });
});

test('the summary has the score and each first try', () => {
  const { asked, state } = play(begin(optionsOf(25)), (number) => number < 7);
  const answers = asked.map(({ question }, number) => ({
    item: questionItem('sums', { question }),
    right: number < 7,
  }));
  expect(triviaLogic.summarise(state)).toMatchObject({
    ending: 'finished',
    variant: 'sums',
    title: 'Sums',
    seats: [{ outcome: 'completed', score: 7, answers }],
  });
});

test('a retry asks just the missed questions, however many', () => {
  const first = play(begin(optionsOf(25, { length: 'whole' })), (number) => number >= 12);
  const retry = play(begin({ ...retryOptions(first.state), length: 'short' }));
  expect(wordings(retry.asked).sort()).toEqual(wordings(first.asked.slice(0, 12)).sort());
  expect(scoreOf(retry.state)).toBe(12);
  expect(triviaLogic.summarise(retry.state).ending).toBe('retried');
});

test('a retry keeps its score, but records no first tries, finished or not', () => {
  const first = play(begin(optionsOf(5)), (number) => number >= 2).state;
  const retry = play(begin(retryOptions(first))).state;
  const [firstSeat, retrySeat, givenUp] = [
    first,
    retry,
    { ...retry, position: 1, picks: retry.picks.slice(0, 1) },
  ].map((state) => triviaLogic.summarise(state).seats[0]);
  expect(firstSeat.answers.map(({ right }) => right)).toEqual([false, false, true, true, true]);
  expect(retrySeat).toMatchObject({ score: 2, answers: [], counts: { questions: 2 } });
  expect(givenUp).toMatchObject({ outcome: 'abandoned', answers: [] });
});

test('the longest round is saved whole, with few questions unpacked', () => {
  const state = triviaLogic.parse(
    JSON.parse(JSON.stringify(begin(optionsOf(20_000, { length: 'whole' })))),
    1,
  );
  expect(state.questions).toHaveLength(100);
  expect(new Set(wordings(allQuestions(state))).size).toBe(20_000);
});

test.each([
  { total: 151 },
  { packs: ['[{"question":'] },
  { packs: [JSON.stringify(range(50))] },
  { position: 3 },
  { picks: [8] },
  { picks: [0, 0] },
  { shown: ['x', 'y'] },
])('a save damaged with %j is refused', (damage) => {
  const state = begin(optionsOf(150, { length: 'whole' }));
  expect(() => triviaLogic.parse({ ...state, ...damage }, 1)).toThrow();
});
