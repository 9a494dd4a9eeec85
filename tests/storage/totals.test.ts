import fc from 'fast-check';
import { expect, test } from 'vitest';
import { OUTCOMES } from '../../machines/shared/summary.ts';
import { CARDS } from '../../src/shell/cards.ts';
import { buildTotals, countOf, emptyTotals } from '../../src/storage/totals.ts';

const seat = (profileId, kind = 'person') =>
  fc.record({
    kind: fc.constant(kind),
    profileId: fc.constant(profileId),
    outcome: fc.constantFrom(...OUTCOMES),
    score: fc.nat(100),
    rolls: fc.array(fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 1, maxLength: 2 })),
    answers: fc.array(fc.record({ item: fc.constantFrom('fact:1x2', 'fact:3x4'), right: fc.boolean() })),
  });
const results = fc.array(
  fc.record({
    ending: fc.constantFrom('time', 'filled'),
    variant: fc.constantFrom('a', 'b'),
    title: fc.constantFrom('One', 'Two'),
    endedAt: fc.nat(5),
    seats: fc.oneof(
      fc.tuple(seat('ada')),
      fc.tuple(seat('ben'), seat('ada')),
      fc.tuple(seat('ada'), seat(null, 'computer')),
    ),
  }),
);

test('totals added one result at a time equal a rebuild in the opposite order', () => {
  fc.assert(
    fc.property(results, (all) => {
      const cached = all.reduce(
        (totals, result) => buildTotals('ada', [result], CARDS, totals),
        emptyTotals(),
      );
      expect(cached).toEqual(buildTotals('ada', all.toReversed(), CARDS));
    }),
    { seed: 3 },
  );
});

test("totals hold a player's own seat, and how the computer fared", () => {
  const game = (ending, mine, theirs, score) => ({
    ending,
    variant: 'versus',
    endedAt: 10,
    seats: [
      {
        kind: 'person',
        profileId: 'ada',
        outcome: mine,
        score,
        rolls: [[3, 4]],
        answers: [{ item: 'fact:3x4', right: true }],
      },
      { kind: 'computer', profileId: null, outcome: theirs, score: 1, rolls: [[6, 6]], answers: [] },
    ],
  });
  const totals = buildTotals(
    'ada',
    [game('time', 'win', 'loss', 12), game('abandoned', 'abandoned', 'abandoned', 90)],
    CARDS,
  );
  expect(totals).toMatchObject({
    tally: { time: { win: 1 }, abandoned: { abandoned: 1 } },
    faces: [0, 0, 2, 2, 0, 0],
    products: { 12: 2 },
    variants: { versus: { best: 12, asked: 2, right: 2 } },
  });
  expect(countOf(totals.rivals.computer, 'loss')).toBe(1);
});

const seated = (kind, outcome, profileId = null) => ({
  kind,
  profileId,
  outcome,
  score: 1,
  rolls: [],
  answers: [],
});
const robot = (outcome) => seated('computer', outcome);
const guest = (outcome) => seated('person', outcome);
const ada = (outcome) => seated('person', outcome, 'ada');

test.each([
  ['one of three robots wins', [ada('loss'), robot('loss'), robot('win'), robot('loss')], { win: 1 }],
  ['three robots lose', [ada('win'), robot('loss'), robot('loss'), robot('loss')], { loss: 1 }],
  [
    'one of two guests wins',
    [ada('loss'), guest('loss'), guest('win'), robot('loss')],
    { loss: 1 },
    { win: 1 },
  ],
  [
    'it is given up',
    [ada, robot, robot, guest].map((sit) => sit('abandoned')),
    { abandoned: 1 },
    { abandoned: 1 },
  ],
  ['a file seats a player twice', [ada('win'), ada('loss'), robot('loss')], { loss: 1 }],
])('a game counts once for each side when %s', (_, seats, computer, guests) => {
  const { tally, rivals } = buildTotals(
    'ada',
    [{ ending: 'goal', variant: 'any', endedAt: 1, seats }],
    CARDS,
  );
  expect(tally).toEqual({ goal: { [seats[0].outcome]: 1 } });
  expect([rivals.computer.goal, rivals.guest.goal]).toEqual([computer, guests]);
});

test.each(['__proto__', 'constructor', 'toString'])(
  '%s is an ending, variant and item like any other',
  (word) => {
    const inherited = Object.getOwnPropertyDescriptors(Object.prototype);
    const seats = [{ ...ada('win'), answers: [{ item: word, right: true }] }, robot('loss')];
    const game = { game: 'trivia', ending: word, variant: word, endedAt: 1, seats };
    const { tally, rivals, variants, attempts } = buildTotals(
      'ada',
      [game],
      CARDS,
      buildTotals('ada', [game], CARDS),
    );
    expect([tally, rivals.computer, variants, attempts].flatMap(Object.entries)).toEqual([
      [word, { win: 2 }],
      [word, { loss: 2 }],
      [word, { title: '', lastPlayedAt: 1, best: 1, asked: 2, right: 2 }],
      [
        word,
        [
          [1, 1],
          [1, 1],
        ],
      ],
    ]);
    expect(Object.getOwnPropertyDescriptors(Object.prototype)).toEqual(inherited);
  },
);

test("a retry of missed questions is no personal best, by its game's card alone", () => {
  const round = (ending, score) => ({
    game: 'trivia',
    ending,
    variant: 'space',
    endedAt: 1,
    seats: [{ profileId: 'ada', outcome: 'completed', score, rolls: [], answers: [] }],
  });
  const rounds = [round('finished', 2), round('retried', 8)];
  expect(buildTotals('ada', rounds, CARDS).variants.space.best).toBe(2);
  expect(buildTotals('ada', rounds, []).variants.space.best).toBe(8);
});

test('achievements count every right first try, wins by level, and the longest finished round with no miss', () => {
  const right = (item) => ({ item, right: true });
  const match = (outcome, answers, ...levels) => ({
    ending: 'any',
    variant: 'one',
    endedAt: 1,
    seats: [{ ...ada(outcome), answers }, ...levels.map((level) => ({ ...robot('loss'), level }))],
  });
  const played = [
    ...Array(20).fill(match('win', [right('a'), right('b')], 'easy', 'easy')),
    match('loss', [right('a'), right('b'), { item: 'c', right: false }], 'hard'),
    match('draw', [right('a'), right('b'), { ...right('c'), missedLater: true }], 'hard'),
    match('abandoned', [right('a'), right('b'), right('d')], 'hard'),
  ];
  const { timesRight, winsOver, longestPerfect } = buildTotals('ada', played, CARDS);
  expect([timesRight, winsOver, longestPerfect]).toEqual([{ a: 23, b: 23, d: 1 }, { easy: 20 }, { one: 2 }]);
});
