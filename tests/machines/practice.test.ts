import { describe, expect, test } from 'vitest';
import { practiceLogic } from '../../machines/practice/logic.ts';
import { cardInPlay, itemOf, ROUND_MS } from '../../machines/practice/rules.ts';
import { describeContract } from './contract.ts';
import { person, sitDown } from './table.ts';

const seats = [person('Ada')];
const facts = (...pairs) => ({
  subject: 'facts',
  cards: pairs.map((factors) => ({ kind: 'fact', factors })),
});
const FIVE_FACTS = facts([2, 3], [3, 4], [4, 5], [5, 6], [6, 7]);
const quiz = (count) => ({
  subject: 'quiz',
  cards: Array.from({ length: count }, (_, index) => ({
    kind: 'question',
    item: `quiz:deck:${index}`,
    question: { question: `Question ${index}?`, options: ['Yes', 'No', 'Maybe'], answer: 'Yes' },
  })),
});

const rightAnswer = (card) =>
  card.kind === 'fact'
    ? card.factors[0] * card.factors[1]
    : card.question.options.indexOf(card.question.answer);
const wrongAnswer = (card) => (rightAnswer(card) + 1) % (card.kind === 'fact' ? 1000 : 3);

describeContract(practiceLogic, {
  matches: [FIVE_FACTS, facts([1, 1]), quiz(2), quiz(6)].map((options) => ({ options, seats })),
  move({ value, context }, below) {
    if (below(3) === 0) return { type: 'TICK', ms: 9000 };
    if (value === 'reviewing') return { type: 'CONTINUE' };
    return { type: 'ANSWER', given: (below(3) ? rightAnswer : wrongAnswer)(cardInPlay(context)) };
  },
  mash(_, below) {
    if (below(60) === 0) return { type: 'FINISH' };
    const given = [0, 1, 12, -1, 2.5, NaN][below(6)];
    return [{ type: 'ANSWER', given }, { type: 'CONTINUE' }, { type: 'TICK', ms: below(3000) }][below(3)];
  },
  invariant({ answers, queue, playedMs, step }, { value }) {
    expect(value).toBe({ ask: 'asking', review: 'reviewing', done: 'finished' }[step]);
    expect(new Set(answers.map(({ item }) => item)).size).toBe(answers.length);
    expect(new Set(queue).size).toBe(queue.length);
    expect(playedMs).toBeLessThanOrEqual(ROUND_MS);
  },
});

function round(options) {
  const table = sitDown(practiceLogic, practiceLogic.begin(options, seats, 1, 0));
  const state = () => table.snapshot().context;
  /** Answers the card on the table, moves on, and says which it was. */
  const reply = (choose) => {
    const card = cardInPlay(state());
    table.send({ type: 'ANSWER', given: choose(card) });
    if (table.snapshot().value === 'reviewing') table.send({ type: 'CONTINUE' });
    return itemOf(card).split(':').at(-1);
  };
  return { ...table, state, reply };
}

describe('a round of practice', () => {
  test('a miss comes back after two others, and only its first try is recorded', () => {
    const { reply, state } = round(FIVE_FACTS);
    const asked = [wrongAnswer, rightAnswer, rightAnswer, rightAnswer, rightAnswer].map(reply);
    expect(asked).toEqual(['2x3', '3x4', '4x5', '2x3', '5x6']);
    expect(state().answers.filter(({ item }) => item === 'fact:2x3')).toEqual([
      { item: 'fact:2x3', right: false },
    ]);
    expect(practiceLogic.summarise(state()).seats[0].score).toBe(3);
  });

  test('a child who misses everything works on three cards at a time, three times each', () => {
    const { reply } = round(FIVE_FACTS);
    const asked = Array.from({ length: 10 }, () => reply(wrongAnswer));
    expect(asked.join(' ')).toBe(`${'2x3 3x4 4x5 '.repeat(3)}5x6`);
  });

  test('a missed fact waits to be read, and a right one goes straight on', () => {
    const { send, wait, snapshot, state } = round(FIVE_FACTS);
    send({ type: 'ANSWER', given: 7 });
    expect([snapshot().value, wait()]).toEqual(['reviewing', false]);
    send({ type: 'CONTINUE' });
    send({ type: 'ANSWER', given: 12 });
    expect([snapshot().value, cardInPlay(state()).factors]).toEqual(['asking', [4, 5]]);
  });

  test('it ends after the question that is open at two minutes, and not before', () => {
    const { send, reply, snapshot } = round(FIVE_FACTS);
    send({ type: 'TICK', ms: ROUND_MS - 1 });
    for (let asked = 0; asked < 20; asked++) reply(rightAnswer);
    send({ type: 'TICK', ms: 60_000 });
    expect(snapshot().value).toBe('asking');
    reply(wrongAnswer);
    expect(practiceLogic.summarise(snapshot().context)).toMatchObject({
      ending: 'practised',
      variant: 'facts',
      seats: [{ outcome: 'completed', score: 5 }],
    });
  });

  test('a second lap turns the facts round, and does not begin with the one just asked', () => {
    const { reply, state } = round(FIVE_FACTS);
    FIVE_FACTS.cards.forEach(() => reply(rightAnswer));
    expect(state().cards[0].factors).toEqual([3, 2]);
    expect(state().queue.toSorted()).toEqual([0, 1, 2, 3, 4]);
    expect(state().queue[0]).not.toBe(4);
  });

  test('a tiny deck ends when it has been answered', () => {
    const { reply, snapshot } = round(quiz(2));
    expect([wrongAnswer, rightAnswer, rightAnswer].map(reply)).toEqual(['0', '1', '0']);
    expect(snapshot().status).toBe('done');
  });

  test('it can be finished early, once something has been answered', () => {
    const { send, reply, snapshot } = round(FIVE_FACTS);
    expect(snapshot().can({ type: 'FINISH' })).toBe(false);
    reply(rightAnswer);
    send({ type: 'FINISH' });
    expect(practiceLogic.summarise(snapshot().context).ending).toBe('practised');
  });

  test('the right option is not always in the same place', () => {
    expect(new Set(round(quiz(20)).state().cards.map(rightAnswer)).size).toBe(3);
  });
});
