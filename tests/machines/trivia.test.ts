import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { questionItem } from '../../machines/shared/items.ts';
import { range } from '../../machines/shared/list.ts';
import { triviaLogic } from '../../machines/trivia/logic.ts';
import {
  allQuestions,
  chosenOption,
  currentQuestion,
  retryOptions,
  sameRoundOptions,
  scoreOf,
  totalOf,
  turnOf,
} from '../../machines/trivia/rules.ts';
import { describeContract } from './contract.ts';
import { chooser, person, sitDown } from './table.ts';

const poolOf = (size) =>
  range(size).map((number) => ({
    question: `Which is ${number}?`,
    options: range(2 + (number % 7)).map((more) => `n${number + more}`),
    answer: `n${number}`,
  }));
const ANY = { level: 'all' };
const optionsOf = (size, more) => ({
  deckId: 'sums',
  category: 'Sums',
  length: 'short',
  contestants: [ANY],
  pool: poolOf(size),
  ...more,
});
/** One question for each digit, at that level. A 0 has none. */
const levelled = (digits) =>
  poolOf(digits.length).map((question, index) => ({
    ...question,
    level: Number(digits[index]) || undefined,
  }));
const seatsFor = ({ contestants }) => contestants.map((_, seat) => person(`P${seat}`));
const begin = (options, seed = 1, starter = 0) =>
  triviaLogic.begin(options, seatsFor(options), seed, starter);
const throughJson = (state) => triviaLogic.parse(JSON.parse(JSON.stringify(state)), 2);

/** Plays to the end, and gives the last state and the questions as they were shown, each with its seat. */
function play(state, isRight = () => true) {
  const table = sitDown(triviaLogic, state);
  const asked = [];
  while (table.snapshot().status !== 'done') {
    const question = currentQuestion(table.snapshot().context);
    const { seat } = turnOf(table.snapshot().context);
    const right = question.options.indexOf(question.answer);
    table.send({
      type: 'CHOOSE',
      option: isRight(asked.length, seat) ? right : (right + 1) % question.options.length,
    });
    table.send({ type: 'NEXT' });
    asked.push({ ...question, seat });
  }
  return { asked, state: table.snapshot().context };
}
const wordings = (questions) => questions.map(({ question }) => question);

describeContract(triviaLogic, {
  matches: [
    optionsOf(25),
    optionsOf(1),
    optionsOf(14, { length: 'whole' }),
    optionsOf(5, { misses: [poolOf(3)] }),
    optionsOf(0, {
      pool: levelled('1122330'),
      language: 'fr',
      contestants: [{ level: 1, isUnderFive: true }, ANY],
    }),
    optionsOf(6, { contestants: [ANY, ANY, ANY], misses: [poolOf(3), [], poolOf(1)] }),
  ].map((options) => ({ options, seats: seatsFor(options) })),
  move: (snapshot, below) =>
    snapshot.matches('asking')
      ? { type: 'CHOOSE', option: below(snapshot.context.shown.length) }
      : { type: 'NEXT' },
  mash: (_, below) =>
    below(3) ? { type: 'CHOOSE', option: [-1, 0, 1, 0.5, 3, 7, 8, NaN][below(8)] } : { type: 'NEXT' },
  invariant(state, snapshot) {
    expect(state.picks).toHaveLength(state.position + Number(snapshot.matches('feedback')));
    expect(state.position).toBeLessThanOrEqual(totalOf(state));
    expect(snapshot.matches('finished')).toBe(state.position === totalOf(state));
  },
});

test.each([
  [25, 'short', 10],
  [25, 'five', 5],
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
  expect(totalOf(begin(optionsOf(0, { pool: [...poolOf(3), ...poolOf(3)] })))).toBe(3);
});

test('questions of one wording are two if their options or pictures differ, each with its own history', () => {
  const flag = (image, options) => ({
    question: 'Which flag?',
    picture: { image, description: 'A flag' },
    options,
    answer: 'Peru',
  });
  const pool = [flag('a', ['Peru', 'Chad']), flag('b', ['Peru', 'Chad']), flag('a', ['Peru', 'Mali'])];
  const itemsWith = (seed) =>
    triviaLogic
      .summarise(play(begin(optionsOf(0, { pool }), seed)).state)
      .seats[0].answers.map(({ item }) => item)
      .sort();
  expect(new Set(itemsWith(1)).size).toBe(3);
  expect(itemsWith(2)).toEqual(itemsWith(1));
  expect(itemsWith(1)).toContain(questionItem('sums', { question: 'Which flag?' }));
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
  expect(scoreOf(retry.state, 0)).toBe(12);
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

test('the whole round can be had again after any number of retries', () => {
  let { state } = play(begin(optionsOf(25)), (number) => number >= 3);
  const whole = wordings(allQuestions(state)).sort();
  for (const left of [3, 2]) {
    state = throughJson(play(begin(retryOptions(state)), (number) => number === 0).state);
    expect(totalOf(state)).toBe(left);
    const again = play(begin(sameRoundOptions(state)));
    expect(wordings(again.asked).sort()).toEqual(whole);
    expect(triviaLogic.summarise(again.state).ending).toBe('finished');
  }
});

test('a version 1 round plays on under the keys that it had, and its retry can be played again', () => {
  const { state: saved } = JSON.parse(readFileSync('tests/fixtures/formats/save-trivia-v1.json', 'utf8'));
  const { state } = play(triviaLogic.parse({ ...saved, picks: saved.picks.slice(0, 1) }, 1));
  expect(triviaLogic.summarise(throughJson(state)).seats[0].answers.map(({ item }) => item)).toEqual(
    saved.questions.map((question) => questionItem('animals', question)),
  );
  const ended = { ...saved, picks: saved.questions.map(() => 0), position: 10, shown: [] };
  const retried = triviaLogic.parse({ ...ended, round: { ...saved.round, isRetry: true } }, 1);
  expect(sitDown(triviaLogic, retried).snapshot().status).toBe('done');
  expect(sameRoundOptions(retried).pool).toEqual(saved.questions);
});

describe('levels', () => {
  const TOT = { level: 1, isUnderFive: true };
  const DECK = '111111222222333333';
  const handsOf = (digits, length, contestants, seed) => {
    const { asked } = play(begin(optionsOf(0, { pool: levelled(digits), length, contestants }), seed));
    return contestants.map((_, seat) => asked.filter((question) => question.seat === seat));
  };

  test.each([
    [DECK, 'five', [{ level: 2 }], ['22222']],
    [DECK, 'short', [{ level: 3 }], ['3333332222']],
    [DECK, 'short', [{ level: 2 }], ['2222221111']],
    [DECK, 'short', [{ level: 1 }], ['1111112222']],
    [DECK, 'whole', [{ level: 2 }], ['222222111111333333']],
    [DECK, 'whole', [TOT], ['111111222222']],
    ['1233333', 'five', [TOT], ['12']],
    ['333', 'five', [TOT], ['333']],
    ['0000022222', 'five', [TOT], ['00000']],
    [DECK, 'five', [{ level: 3 }, { level: 2 }, TOT], ['33333', '22222', '11111']],
    [DECK, 'five', [TOT, TOT], ['11122', '11122']],
    ['2222233333', 'five', [{ level: 2 }, TOT], ['33333', '22222']],
    ['11333333', 'five', [{ level: 3 }, TOT], ['33', '11']],
  ])('levels %s, played %s by %j, give %j', (digits, length, contestants, expected) => {
    const levels = handsOf(digits, length, contestants).map((hand) =>
      hand.map(({ level = 0 }) => level).join(''),
    );
    expect(levels).toEqual(expected);
  });

  test('in any match the shares are equal, nothing comes twice that need not, and the youngest are spared', () => {
    for (const seed of range(300)) {
      const below = chooser(seed);
      const digits = range(1 + below(24)).map(() => below(4));
      const contestants = range(1 + below(4)).map(() => ({
        level: [1, 2, 3, 'all'][below(4)],
        isUnderFive: below(3) === 0,
      }));
      const hands = handsOf(digits, ['five', 'short', 'whole'][below(3)], contestants, seed);
      const gentle = digits.filter((level) => level < 3).length;
      const youngest = hands.filter((_, seat) => contestants[seat].isUnderFive);
      expect(new Set(hands.map(({ length }) => length)).size, `seed ${seed}`).toBe(1);
      if (gentle > 0) expect(youngest.flat().map(({ level }) => level)).not.toContain(3);
      if (digits.length >= hands.length && (gentle === 0 || gentle >= youngest.length))
        expect(new Set(wordings(hands.flat())).size, `seed ${seed}`).toBe(hands.flat().length);
    }
  });
});

describe('taking turns', () => {
  const three = optionsOf(30, { length: 'five', contestants: [ANY, ANY, ANY] });
  const playFor = (scores) =>
    play(begin(three, 1, 1), (number, seat) => Math.floor(number / 3) < scores[seat]);

  test('turns go round from the starter, and each seat has its own answers', () => {
    const { asked, state } = playFor([5, 2, 0]);
    expect(asked.map(({ seat }) => seat).join('')).toBe('120120120120120');
    triviaLogic.summarise(state).seats.forEach(({ answers, score, counts }, seat) => {
      const own = asked.filter((question) => question.seat === seat);
      expect(answers.map(({ item }) => item)).toEqual(own.map((question) => questionItem('sums', question)));
      expect([score, counts.questions]).toEqual([[5, 2, 0][seat], 5]);
    });
  });

  test.each([
    [[5, 2, 0], 'win loss loss'],
    [[4, 1, 4], 'draw loss draw'],
    [[3, 3, 3], 'draw draw draw'],
  ])('scores of %j end as %s', (scores, outcomes) => {
    const { ending, seats } = triviaLogic.summarise(playFor(scores).state);
    expect([ending, seats.map(({ outcome }) => outcome).join(' ')]).toEqual(['most-right', outcomes]);
  });

  test('a retry gives each their own misses, passes over whoever has none, and has no winner', () => {
    const first = playFor([5, 2, 4]);
    const retry = play(begin(retryOptions(first.state)));
    expect(retry.asked.map(({ seat }) => seat)).toEqual([1, 2, 1, 1]);
    expect(wordings(retry.asked)).toEqual(wordings([6, 13, 9, 12].map((number) => first.asked[number])));
    const { ending, seats } = triviaLogic.summarise(retry.state);
    expect([ending, ...new Set(seats.map(({ outcome }) => outcome))]).toEqual(['retried', 'completed']);
  });
});

test('the longest round is saved whole, with few questions unpacked', () => {
  const state = throughJson(begin(optionsOf(20_000, { length: 'whole' })));
  expect(state.questions).toHaveLength(100);
  expect(new Set(wordings(allQuestions(state))).size).toBe(20_000);
});

test.each([
  { shares: [151] },
  { shares: [75, 75] },
  { starter: 1 },
  { wholeRound: ['[1]'] },
  { packs: ['[{"question":'] },
  { packs: [JSON.stringify(range(50))] },
  { position: 3 },
  { picks: [8] },
  { picks: [0, 0] },
  { shown: ['x', 'y'] },
])('a save damaged with %j is refused', (damage) => {
  const state = begin(optionsOf(150, { length: 'whole' }));
  expect(() => throughJson({ ...state, ...damage })).toThrow();
});
