import { describe, expect, test } from 'vitest';
import { cardInPlay, itemOf } from '../../machines/practice/cards.ts';
import { practiceLogic } from '../../machines/practice/logic.ts';
import {
  cardsMissed,
  comesBack,
  countPutRight,
  ROUND_MS,
  ROUND_QUESTIONS,
  shareDone,
} from '../../machines/practice/rules.ts';
import { range } from '../../machines/shared/list.ts';
import { planClock } from '../../src/games/practice/plan-clock.ts';
import { planFacts } from '../../src/games/practice/plan-facts.ts';
import { recallAt } from '../../src/games/practice/recall.ts';
import { describeContract } from './contract.ts';
import { chooser, person, sitDown } from './table.ts';

const seats = [person('Ada')];
const facts = (...pairs) => ({
  subject: 'facts',
  cards: pairs.map(([a, b, form]) => ({ kind: 'fact', factors: [a, b], ...(form && { form }) })),
});
const FIVE_FACTS = facts([2, 3], [3, 4], [4, 5], [5, 6], [6, 7]);
const OTHER_FORMS = facts([7, 8, 'division'], [7, 9, 'missingFactor'], [7, 3], [7, 4]);
const FIRST_ROUND = planFacts([], { attempts: new Map(), metInGames: new Set(), recall: recallAt(0) }, 1);
const againstClock = (seconds) => planClock([], { seconds }, 1);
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
    ? (card.form ? 1 : card.factors[0]) * card.factors[1]
    : card.question.options.indexOf(card.question.answer);
const wrongAnswer = (card) => (rightAnswer(card) + 1) % (card.kind === 'fact' ? 1000 : 3);

describeContract(practiceLogic, {
  matches: [
    FIVE_FACTS,
    facts([1, 1]),
    quiz(2),
    quiz(6),
    OTHER_FORMS,
    FIRST_ROUND,
    againstClock(6),
    againstClock(null),
  ].map((options) => ({ options, seats })),
  seeds: 3,
  move({ value, context }, below) {
    if (below(3) === 0 || value === 'breathing') return { type: 'TICK', ms: 9000 };
    if (value === 'reviewing') return { type: 'CONTINUE' };
    return { type: 'ANSWER', given: (below(3) ? rightAnswer : wrongAnswer)(cardInPlay(context)) };
  },
  mash(_, below) {
    if (below(60) === 0) return { type: 'FINISH' };
    if (below(8) === 0) return { type: 'TYPE', digits: ['', '12', '1234', 'x'][below(4)] };
    const given = [0, 1, 12, -1, 2.5, NaN][below(6)];
    return [{ type: 'ANSWER', given }, { type: 'CONTINUE' }, { type: 'TICK', ms: below(3000) }][below(3)];
  },
  invariant({ answers, queue, playedMs, step }, { value }) {
    expect(value).toBe({ ask: 'asking', review: 'reviewing', breath: 'breathing', done: 'finished' }[step]);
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
      { item: 'fact:2x3', right: false, ms: 0 },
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
      seats: [{ outcome: 'completed', score: 4 }],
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

  test('a quick child is done after thirty questions, unless the round began before there was that limit', () => {
    const { reply, snapshot } = round(FIVE_FACTS);
    range(ROUND_QUESTIONS - 1).forEach(() => reply(rightAnswer));
    expect(snapshot().value).toBe('asking');
    const old = sitDown(practiceLogic, practiceLogic.parse(snapshot().context, 1));
    reply(rightAnswer);
    expect(snapshot().value).toBe('finished');

    for (let asked = 0; asked < 2 * ROUND_QUESTIONS; asked++) {
      old.send({ type: 'ANSWER', given: rightAnswer(cardInPlay(old.snapshot().context)) });
    }
    expect(old.snapshot().value).toBe('asking');
  });

  test('a miss on the second lap counts in the score, the garden and the record', () => {
    const { reply, state } = round(FIVE_FACTS);
    FIVE_FACTS.cards.forEach(() => reply(rightAnswer));
    const missed = [reply(wrongAnswer), reply(wrongAnswer)];
    const [{ score, answers }] = practiceLogic.summarise(state()).seats;
    expect([score, state().solved.length, countPutRight(state())]).toEqual([3, 3, 0]);
    const items = missed.map((fact) => `fact:${fact}`).sort();
    expect(answers.filter(({ missedLater }) => missedLater).map(({ item }) => item)).toEqual(items);
    expect(cardsMissed(state()).map(itemOf)).toEqual(items);

    range(2).forEach(() => reply(rightAnswer));
    expect([state().solved.length, countPutRight(state())]).toEqual([4, 1]);
  });

  test('a miss on the last card waits for two others, or for the next round', () => {
    const { reply } = round(FIVE_FACTS);
    range(4).forEach(() => reply(rightAnswer));
    const asked = [wrongAnswer, rightAnswer, rightAnswer, rightAnswer].map(reply);
    expect(asked.map((fact) => fact === '6x7')).toEqual([true, false, false, true]);

    const tiny = round(quiz(2));
    tiny.reply(rightAnswer);
    tiny.send({ type: 'ANSWER', given: 1 });
    expect(comesBack(tiny.state())).toBe(false);
    tiny.send({ type: 'CONTINUE' });
    expect(tiny.snapshot().value).toBe('finished');
  });

  test('a miss in the probe comes back after two others, though the child climbs on meanwhile', () => {
    const { reply, state } = round(FIRST_ROUND);
    const asked = [rightAnswer, wrongAnswer, rightAnswer, rightAnswer, rightAnswer].map(reply);
    expect(asked.map((fact) => fact[0]).join('')).toBe('11121');
    expect([asked[4], state().passed]).toEqual([asked[1], 1]);
  });

  test('a division and a missing factor ask for the second factor, and keep the first on the next lap', () => {
    const { send, state } = round(OTHER_FORMS);
    for (const given of [8, 9, 21, 28]) send({ type: 'ANSWER', given });
    expect(state().answers.slice(0, 3)).toEqual([
      { item: 'fact:7x8', right: true },
      { item: 'fact:7x9', right: true },
      { item: 'fact:3x7', right: true, ms: 0 },
    ]);
    expect(state().cards.slice(0, 2)).toEqual(facts([7, 8, 'missingFactor'], [7, 9, 'division']).cards);
  });

  test('a first try is timed from its question, without the lesson before it, and past the two minutes', () => {
    const { send, reply, state } = round(FIVE_FACTS);
    send({ type: 'TICK', ms: 1250 });
    send({ type: 'ANSWER', given: 7 });
    send({ type: 'TICK', ms: ROUND_MS - 2000 });
    send({ type: 'CONTINUE' });
    range(3).forEach(() => send({ type: 'TICK', ms: 900 }));
    reply(rightAnswer);
    expect(state().answers.map(({ ms }) => ms)).toEqual([1250, 2700]);
  });

  test('how far there is to go never grows, stands still while the child thinks, and is nothing only at the end', () => {
    for (const seed of range(60)) {
      const below = chooser(seed);
      const { send, snapshot, state } = round([FIVE_FACTS, FIRST_ROUND, quiz(3)][seed % 3]);
      while (snapshot().status !== 'done') {
        const before = shareDone(state());
        send({ type: 'TICK', ms: below(200 * seed + 1) });
        if (state().playedMs < ROUND_MS) expect(shareDone(state())).toBe(before);
        const given = (below(3) ? rightAnswer : wrongAnswer)(cardInPlay(state()));
        send(snapshot().value === 'reviewing' ? { type: 'CONTINUE' } : { type: 'ANSWER', given });
        expect(shareDone(state())).toBeGreaterThanOrEqual(before);
        expect(shareDone(state()) === 1).toBe(practiceLogic.summarise(state()).ending === 'practised');
      }
    }
  });
});

describe('Beat the clock', () => {
  test('it asks 25 questions once each, and cannot be finished early', () => {
    const { send, reply, snapshot, state } = round(planClock([7], { seconds: 6 }, 1));
    for (const asked of range(25)) {
      expect([snapshot().value, snapshot().can({ type: 'FINISH' })]).toEqual(['asking', false]);
      reply(asked < 3 ? wrongAnswer : rightAnswer);
      send({ type: 'TICK', ms: 2000 });
    }
    const {
      ending,
      variant,
      seats: [{ score, answers }],
    } = practiceLogic.summarise(state());
    expect([snapshot().value, ending, variant, score, answers.length]).toEqual([
      'finished',
      'clock',
      'clock:6:7',
      22,
      25,
    ]);
  });

  test.each([6, 15])('at %i seconds, what is typed is the answer, and nothing is a miss', (seconds) => {
    const { send, snapshot, state } = round(againstClock(seconds));
    for (const digits of [() => '', () => String(rightAnswer(cardInPlay(state())))]) {
      send({ type: 'TYPE', digits: digits() });
      send({ type: 'TICK', ms: seconds * 1000 - 1 });
      expect(snapshot().value).toBe('asking');
      send({ type: 'TICK', ms: 1 });
      // A late key or Enter does not fall into the next question.
      send({ type: 'TYPE', digits: '4' });
      send({ type: 'ANSWER', given: 4 });
      send({ type: 'TICK', ms: 2000 });
      expect([snapshot().value, state().typed]).toEqual(['asking', '']);
    }
    expect(state().answers).toMatchObject([false, true].map((right) => ({ right, ms: seconds * 1000 })));
  });

  test('with no limit it waits, and keeps a best of its own', () => {
    const { send, snapshot, state } = round(againstClock(null));
    range(3).forEach(() => send({ type: 'TICK', ms: ROUND_MS }));
    expect([snapshot().value, practiceLogic.summarise(state()).variant]).toEqual(['asking', 'clock:0:']);
  });
});
