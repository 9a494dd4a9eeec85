import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { facesFor, throwDice } from '../../machines/array/dice.ts';
import { gridWith, placesFor } from '../../machines/array/grid.ts';
import { arrayLogic } from '../../machines/array/logic.ts';
import { withTables } from '../../machines/array/options.ts';
import { gridInPlay, gridsOf, scoresOf } from '../../machines/array/rules.ts';
import { seedRandom } from '../../machines/shared/random.ts';
import { TIMES_TABLES } from '../../machines/shared/times-tables.ts';
import { faultIn } from '../../src/backup/rows.ts';
import { duels, PAIRINGS, playedOut } from './array-duels.ts';
import { arrayOptions } from './array-solo.ts';
import { describeContract } from './contract.ts';
import { computer, person, sitDown } from './table.ts';

const [ada, ben] = [person('Ada'), person('Ben')];
const small = { rows: 6, columns: 6 };

function move({ value, context }, below) {
  if (context.remainingMs !== null && !context.ending && below(4) === 0) return { type: 'TICK', ms: 1000 };
  if (value === 'rolling') return { type: 'ROLL' };
  if (value === 'forfeited') return { type: 'CONTINUE' };
  if (value === 'answering') return { type: 'ANSWER', product: context.dice[0] * context.dice[1] + below(2) };
  if (context.fault) return { type: context.marks.length > 0 ? 'CLEAR' : 'HINT' };
  if (context.marks.length > 0) return { type: 'SUBMIT' };
  const [{ row, column, height, width }] = placesFor(gridInPlay(context), context.dice);
  const from = row * context.options.columns + column;
  return { type: 'DRAG', from, to: from + (height - 1) * context.options.columns + width - 1 };
}

describeContract(arrayLogic, {
  matches: [
    { options: arrayOptions({ seconds: 600 }), seats: [ada, computer('easy')] },
    { options: arrayOptions({ seconds: 1 }), seats: [ada, ben] },
    { options: arrayOptions({ rows: 14, columns: 7, asksProduct: false }), seats: [ada, computer('hard')] },
    {
      options: arrayOptions({ ...small, sharedGrid: true, forfeitRule: false }),
      seats: [ada, computer('medium')],
    },
    { options: arrayOptions({ ...small, seconds: 30 }), seats: [ada] },
    { options: arrayOptions({ ...small, mostSquares: true }), seats: [ada, computer('hard')] },
    {
      options: withTables(arrayOptions({ mostSquares: true, sharedGrid: true }), [12]),
      seats: [ada, computer('easy')],
    },
    { options: withTables(arrayOptions(), [9, 11]), seats: [ada] },
  ],
  seeds: 4,
  move,
  mash: (_, below) =>
    [
      { type: 'TOGGLE', square: below(220) - 10 },
      { type: 'DRAG', from: below(120) - 10, to: below(120) },
      { type: 'ANSWER', product: [0, 6, -1, 1.5, NaN][below(5)] },
      { type: 'TICK', ms: below(300) - 50 },
      ...['ROLL', 'CLEAR', 'HINT', 'SUBMIT', 'CONTINUE'].map((type) => ({ type })),
    ][below(9)],
  invariant(state) {
    state.players.forEach(({ rolls, forfeits, answers }, seat) => {
      const placed = gridsOf(state, seat)
        .flat()
        .filter((block) => block.seat === seat).length;
      // Every roll was placed or forfeited, but for the one in hand.
      expect([0, 1]).toContain(rolls.length - forfeits - placed);
      expect(answers.length).toBeLessThanOrEqual(placed);
    });
  },
});

/** A generator whose next roll is this one. */
function rolling(dice, tables) {
  for (let seed = 0; ; seed++)
    if (throwDice(seedRandom(seed), facesFor(tables))[0].join() === dice.join()) return seedRandom(seed);
}
const block = (row, column, height, width, seat = 0) => ({ row, column, height, width, seat });
const player = (forfeitsInARow) => ({ rolls: [], answers: [], forfeits: forfeitsInARow, forfeitsInARow });

/** A 6×6 match, just after Ada's roll. */
function afterRoll(dice, { options, seats = [ada, ben], ...position } = {}) {
  const begun = arrayLogic.begin(arrayOptions({ ...small, ...options }), seats, 1, 0);
  const table = sitDown(arrayLogic, { ...begun, ...position, random: rolling(dice, options?.tables) });
  const play = (...events) => {
    for (const event of events) {
      table.send(typeof event === 'string' ? { type: event } : event);
      table.settle();
    }
    return table.snapshot();
  };
  play('ROLL');
  return play;
}
const drag = (from, to) => ({ type: 'DRAG', from, to });
const say = (product) => ({ type: 'ANSWER', product });
const outcomes = ({ context }) => {
  const { ending, seats } = arrayLogic.summarise(context);
  return [ending, ...seats.map((seat) => seat.outcome)];
};

describe('a turn', () => {
  test('allows no new roll and no passing until the array is placed', () => {
    const snapshot = afterRoll([2, 3])();
    expect([snapshot.value, snapshot.can({ type: 'ROLL' }), snapshot.can({ type: 'CONTINUE' })]).toEqual([
      'marking',
      false,
      false,
    ]);
  });

  test('leaves faulty marks to be mended, and Clear spares the placed blocks', () => {
    const play = afterRoll([2, 3], { blocks: [block(5, 0, 1, 6)] });
    expect(play(drag(0, 5), 'SUBMIT').context).toMatchObject({
      fault: 'wrong-shape',
      marks: [0, 1, 2, 3, 4, 5],
    });
    expect(play({ type: 'TOGGLE', square: 30 }, 'CLEAR').context).toMatchObject({
      marks: [],
      blocks: [block(5, 0, 1, 6)],
    });
  });

  test('a short drag adds to the marks, and a whole one replaces them', () => {
    const play = afterRoll([2, 3]);
    expect(play(drag(0, 2), drag(6, 7)).context.marks).toEqual([0, 1, 2, 6, 7]);
    expect(play(drag(35, 27)).context.marks).toEqual([27, 28, 29, 33, 34, 35]);
  });

  test('a wrong product costs nothing, and only the first try is recorded', () => {
    const { context } = afterRoll([4, 3])(drag(0, 15), 'SUBMIT', say(7), say(11), say(12));
    expect(context.players[0].answers).toEqual([{ item: 'fact:3x4', right: false }]);
    expect([scoresOf(context), context.turn]).toEqual([[12, 0], 1]);
  });

  test('the dice are the same whatever the computer does', () => {
    const rollsAgainst = (level) => {
      const table = sitDown(arrayLogic, arrayLogic.begin(arrayOptions(), [computer(level)], 7, 0));
      table.settle();
      return table.snapshot().context.players[0].rolls.slice(0, 5);
    };
    expect(rollsAgainst('easy')).toEqual(rollsAgainst('hard'));
  });
});

describe('endings', () => {
  const cramped = [block(0, 0, 5, 6)];
  const timeUp = { type: 'TICK', ms: 5000 };

  test('a second forfeit in a row loses, unless the rule is off', () => {
    const position = { blocks: cramped, players: [player(1), player(0)] };
    expect(outcomes(afterRoll([2, 2], position)())).toEqual(['forfeits', 'loss', 'win']);
    expect(afterRoll([2, 2], { ...position, options: { forfeitRule: false } })().value).toBe('forfeited');
  });

  test("the other player's forfeit does not count, and a placement resets the count", () => {
    expect(afterRoll([2, 2], { blocks: cramped, players: [player(0), player(1)] })().value).toBe('forfeited');
    const placed = afterRoll([1, 2], { blocks: cramped, players: [player(1), player(0)] })(
      drag(30, 31),
      'SUBMIT',
    );
    expect(placed.context.players[0].forfeitsInARow).toBe(0);
  });

  test('a full grid wins, and the clock cannot take that away', () => {
    const play = afterRoll([1, 6], { blocks: cramped, options: { seconds: 5 } });
    expect(play(drag(30, 35), 'SUBMIT', timeUp).value).toBe('answering');
    expect(outcomes(play(say(6)))).toEqual(['filled', 'win', 'loss']);
  });

  test('a full shared grid goes to the higher score', () => {
    const play = afterRoll([1, 6], { blocks: [block(0, 0, 5, 6, 1)], options: { sharedGrid: true } });
    expect(outcomes(play(drag(30, 35), 'SUBMIT', say(6)))).toEqual(['filled', 'loss', 'win']);
  });

  test.each([
    ['the higher score wins', [ada, ben], [block(5, 0, 1, 1, 1)], ['time', 'loss', 'win']],
    ['equal scores draw', [ada, ben], [], ['time', 'draw', 'draw']],
    ['solo, over half wins', [ada], [block(3, 0, 3, 6), block(2, 0, 1, 1)], ['time', 'win']],
    ['solo, half draws', [ada], [block(3, 0, 3, 6)], ['time', 'draw']],
    ['solo, under half loses', [ada], [block(3, 0, 3, 5)], ['time', 'loss']],
  ])('when time runs out, unsubmitted marks do not count and %s', (_, seats, blocks, expected) => {
    expect(
      outcomes(afterRoll([2, 3], { seats, blocks, options: { seconds: 5 } })(drag(0, 8), timeUp)),
    ).toEqual(expected);
  });
});

const tap = (square) => ({ type: 'TOGGLE', square });

describe('the answer is not given away', () => {
  const scoresOnShow = ({ context }) => arrayLogic.standing(context).seats.map(({ score }) => score);

  test('points are shown only after the answer, even for a block that ends the match', () => {
    for (const [dice, corner] of [
      [[3, 4], 15],
      [[6, 6], 35],
    ]) {
      const play = afterRoll(dice);
      expect(scoresOnShow(play(drag(0, corner), 'SUBMIT', say(1)))).toEqual([0, 0]);
      expect(scoresOnShow(play(say(dice[0] * dice[1])))).toEqual([dice[0] * dice[1], 0]);
    }
  });

  test('when time runs out on a question, the block counts and no try is recorded', () => {
    const { context } = afterRoll([3, 4], { options: { seconds: 5 } })(drag(0, 15), 'SUBMIT', {
      type: 'TICK',
      ms: 5000,
    });
    expect(arrayLogic.standing(context).seats[0]).toMatchObject({ outcome: 'win', score: 12, answers: [] });
  });

  test.each([
    ['nothing', {}, 2],
    ['"3 × 4 needs 12"', { marks: [], fault: 'too-few' }, 1],
    ['12 as the score', { marks: [], step: 'answer', blocks: [block(0, 2, 3, 4)] }, 1],
  ])('a version 1 save that had shown %s', (_, change, firstTries) => {
    const { state } = JSON.parse(readFileSync('tests/fixtures/formats/save-array-v1.json', 'utf8'));
    const table = sitDown(arrayLogic, arrayLogic.parse({ ...state, ...change }, 1));
    for (const event of [drag(2, 17), { type: 'SUBMIT' }, say(12)]) table.send(event);
    expect(table.snapshot().value).toBe('settling');
    expect(table.snapshot().context.players[0].answers).toHaveLength(firstTries);
  });
});

describe('Most squares', () => {
  const options = { mostSquares: true };
  const cramped = [block(0, 0, 5, 6)];

  test('two forfeits stop a player, the other plays on, and the higher score wins', () => {
    const blocks = [...cramped, block(0, 0, 4, 6, 1)];
    const play = afterRoll([3, 3], { options, blocks, players: [player(1), player(0)] });
    let snapshot = play('CONTINUE');
    while (snapshot.status !== 'done') {
      expect(snapshot.context.turn).toBe(1);
      snapshot = play(move(snapshot, () => 0));
    }
    const [first, second] = scoresOf(snapshot.context);
    expect(first).toBe(30);
    expect(snapshot.context.ending.winner).toBe(first === second ? null : Number(second > first));
    expect(outcomes(snapshot)[0]).toBe('most-squares');
  });

  test('the computer plays on at one step a turn', () => {
    const begun = arrayLogic.begin(arrayOptions(options), [ada, computer('hard')], 1, 1);
    const table = sitDown(arrayLogic, { ...begun, players: [player(2), player(0)] });
    let steps = 0;
    while (table.wait()) steps++;
    expect(outcomes(table.snapshot())).toEqual(['most-squares', 'loss', 'win']);
    expect(steps).toBe(table.snapshot().context.players[1].rolls.length);
  });

  test.each([
    [3, 1],
    [4, 2],
    [5, 3],
  ])('solo, %i rows of 6 earn %i stars and no loss', (rows, stars) => {
    const position = { options, seats: [ada], blocks: [block(0, 0, rows, 6)], players: [player(1)] };
    const [seat] = arrayLogic.summarise(afterRoll([6, 6], position)().context).seats;
    expect(seat).toMatchObject({ outcome: 'completed', counts: { stars } });
  });

  test('the strengths are in order, and the lower score never wins', () => {
    const shares = PAIRINGS.map((levels) => duels(levels, 200, options));
    const [hardEasy, mediumEasy, hardMedium] = shares.map(({ won }) => won);
    expect(hardEasy).toBeGreaterThan(mediumEasy);
    expect(mediumEasy).toBeGreaterThan(hardMedium);
    expect(hardMedium).toBeGreaterThan(0.6);
    expect(shares.map(({ lowerScoreWon }) => lowerScoreWon)).toEqual([0, 0, 0]);
  });
});

describe('chosen tables', () => {
  const sevens = withTables(arrayOptions(), [7]);
  const at = (row, column) => row * 14 + column;
  const marksAfter = (...events) => afterRoll([7, 8], { options: sevens })(...events).context.marks;
  const sevenByEight = marksAfter(drag(0, at(6, 7)));

  test.each(TIMES_TABLES)('every roll of the %i times table fits its empty grid', (table) => {
    const grid = gridWith(withTables(arrayOptions(small), [table]), []);
    expect(placesFor(grid, [table, 10]).length).toBeGreaterThan(0);
  });

  test('two corners mark a rectangle, and a third tap mends it', () => {
    expect(sevenByEight).toHaveLength(56);
    expect(marksAfter(tap(0), tap(at(6, 7)))).toEqual(sevenByEight);
    for (const slip of [at(6, 6), at(9, 9), at(1, 13)])
      expect(marksAfter(tap(0), tap(slip), tap(at(6, 7)))).toEqual(sevenByEight);
    expect(marksAfter(tap(1), tap(at(6, 7)), tap(0))).toEqual(sevenByEight);
    expect(marksAfter(tap(5), tap(5))).toEqual([]);
    expect(marksAfter(drag(0, at(6, 7)), tap(at(12, 12)))).toEqual([at(12, 12)]);
  });

  test('with ordinary dice, only the exact corners of a big roll fill it in', () => {
    expect(afterRoll([5, 6])(tap(0), tap(29)).context.marks).toHaveLength(30);
    expect(afterRoll([5, 6])(tap(0), tap(28)).context.marks).toEqual([0, 28]);
    expect(afterRoll([2, 3])(tap(0), tap(8)).context.marks).toEqual([0, 8]);
  });

  test('in Classic, two forfeits bring a fresh grid and keep the score, until the third', () => {
    const full = [block(0, 0, 10, 10)];
    const withDone = (doneGrids) => ({
      options: sevens,
      blocks: full,
      players: [{ ...player(1), doneGrids }, player(0)],
    });
    const { context } = afterRoll([7, 8], withDone([full]))('CONTINUE');
    expect([context.blocks, context.players[0].forfeitsInARow, scoresOf(context)]).toEqual([[], 0, [200, 0]]);
    expect(outcomes(afterRoll([7, 8], withDone([full, full]))())).toEqual(['forfeits', 'loss', 'win']);
  });

  test.each([false, true])(
    'a match takes three grids, and its result has no rolls (shared: %s)',
    (sharedGrid) => {
      const options = withTables(arrayOptions({ mostSquares: true, sharedGrid }), [7, 12]);
      const state = playedOut(options, ['hard', 'easy'], 4);
      expect([0, 1].map((seat) => gridsOf(state, seat).length)).toEqual([3, 3]);
      const summary = arrayLogic.summarise(state);
      expect(summary.variant).toBe(`${sharedGrid ? 'shared' : 'versus'}-14x14-most-tables-7-12`);
      expect(summary.seats[0]).toMatchObject({
        rolls: [],
        counts: { otherRolls: state.players[0].rolls.length },
      });
      const seats = summary.seats.map((seat, index) => ({ ...state.seats[index], ...seat }));
      expect(
        faultIn('results', { ...summary, seats, id: 'a', game: 'array', endedAt: 1, playedMs: 1 }),
      ).toBeUndefined();
    },
  );
});
