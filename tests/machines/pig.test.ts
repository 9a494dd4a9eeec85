import { describe, expect, test, vi } from 'vitest';
import { botHolds } from '../../machines/pig/bot.ts';
import { pigLogic } from '../../machines/pig/logic.ts';
import {
  beforeRoll,
  currentTurn,
  finishedTurns,
  holdWins,
  lastFace,
  playerOf,
  scoresOf,
} from '../../machines/pig/rules.ts';
import { rollDice, seedRandom } from '../../machines/shared/random.ts';
import { describeContract } from './contract.ts';
import { computer, person, sitDown } from './table.ts';

const [ada, ben] = [person('Ada'), person('Ben')];
const EVENTS = ['ROLL', 'HOLD', 'CONTINUE'];
const options = (goal) => ({ goal, coach: false });
const position = (facts, seats = [ada, ben]) => ({ ...pigLogic.begin(options(30), seats, 1, 0), ...facts });
const usable = (table) => EVENTS.filter((type) => table.snapshot().can({ type }));

function aboutToRoll(face) {
  for (let seed = 0; ; seed++) if (rollDice(seedRandom(seed), 1)[0][0] === face) return seedRandom(seed);
}

describeContract(pigLogic, {
  matches: [
    { options: options(30), seats: [ada, ben] },
    { options: options(50), seats: [ada, computer('perfect')] },
    { options: options(100), seats: [ada, computer('easy'), ben, computer('steady')] },
    { options: options(30), seats: [ada, ben, computer('perfect')] },
  ],
  seeds: 4,
  move: (snapshot, below) => {
    if (snapshot.matches('forfeited')) return { type: 'CONTINUE' };
    return { type: snapshot.can({ type: 'HOLD' }) && below(3) === 0 ? 'HOLD' : 'ROLL' };
  },
  mash: (_, below) => ({ type: EVENTS[below(3)] }),
  invariant: (state, snapshot) => {
    const winners = scoresOf(state).filter((score) => score >= state.options.goal);
    expect(winners.length).toBe(snapshot.matches('won') ? 1 : 0);
    if (playerOf(state).kind === 'computer') {
      expect(snapshot.can({ type: 'ROLL' }) || snapshot.can({ type: 'HOLD' })).toBe(false);
    }
  },
});

describe('a turn', () => {
  test('a roll is recorded before the die lands, and Hold banks it and passes the die', () => {
    const table = sitDown(pigLogic, position({ random: aboutToRoll(5) }));
    expect(usable(table)).toEqual(['ROLL']);
    table.send({ type: 'ROLL' });
    expect(table.snapshot().value).toBe('tumbling');
    expect(usable(table)).toEqual([]);
    expect(currentTurn(table.snapshot().context).points).toBe(5);
    expect(currentTurn(beforeRoll(table.snapshot().context)).points).toBe(0);
    table.settle();
    table.send({ type: 'HOLD' });
    const { context } = table.snapshot();
    expect(finishedTurns(context)).toEqual([{ seat: 0, faces: [5], forfeited: false, points: 5 }]);
    expect([scoresOf(context), playerOf(context), lastFace(context)]).toEqual([[5, 0], ben, 5]);
  });

  test("a person's 1 wipes the turn and waits, however often Roll is tapped", () => {
    const table = sitDown(pigLogic, position({ faces: [6, 4], random: aboutToRoll(1) }));
    for (let tap = 0; tap < 3; tap++) {
      table.send({ type: 'ROLL' });
      table.settle();
    }
    expect(usable(table)).toEqual(['CONTINUE']);
    expect(currentTurn(table.snapshot().context)).toEqual({
      seat: 0,
      faces: [6, 4, 1],
      forfeited: true,
      points: 10,
    });
    table.send({ type: 'CONTINUE' });
    expect(scoresOf(table.snapshot().context)).toEqual([0, 0]);
    expect(playerOf(table.snapshot().context)).toBe(ben);
  });

  test('Continue is offered as the 1 lands, and the next player may roll at once', () => {
    const table = sitDown(pigLogic, position({ random: aboutToRoll(1) }));
    table.send({ type: 'ROLL' });
    table.wait();
    expect(usable(table)).toEqual(['CONTINUE']);
    table.send({ type: 'CONTINUE' });
    expect([playerOf(table.snapshot().context), usable(table)]).toEqual([ben, ['ROLL']]);
  });

  test("a computer's 1 passes the die by itself", () => {
    const table = sitDown(pigLogic, position({ faces: [1] }, [computer('easy'), ada]));
    expect(table.snapshot().matches('forfeited')).toBe(true);
    table.settle();
    expect([table.snapshot().value, playerOf(table.snapshot().context)]).toEqual(['rolling', ada]);
  });

  test('the goal must be banked, and then nothing moves', () => {
    const state = position({
      turns: [
        [6, 6, 6, 6],
        [2, 1],
      ],
      faces: [6],
    });
    expect([[6], [5], [6, 1]].map((faces) => holdWins({ ...state, faces }))).toEqual([true, false, false]);
    expect(pigLogic.summarise(state).ending).toBe('abandoned');
    const table = sitDown(pigLogic, state);
    table.send({ type: 'HOLD' });
    expect([table.snapshot().value, usable(table)]).toEqual(['won', []]);
    expect(pigLogic.summarise(table.snapshot().context)).toEqual({
      ending: 'goal',
      variant: 'goal-30',
      seats: [
        {
          outcome: 'win',
          score: 30,
          rolls: [[6], [6], [6], [6], [6]],
          answers: [],
          counts: { turns: 2, forfeits: 0, bestTurn: 24 },
        },
        {
          outcome: 'loss',
          score: 0,
          rolls: [[2], [1]],
          answers: [],
          counts: { turns: 1, forfeits: 1, bestTurn: 0 },
        },
      ],
    });
  });
});

describe('the computer', () => {
  test.each([
    ['easy', [], [5, 2], false],
    ['easy', [], [6, 2], true],
    ['steady', [], [6, 6, 5, 2], false],
    ['steady', [], [6, 6, 6, 2], true],
    ['easy', [[6, 6, 6, 6, 4], [1]], [2], true],
    ['steady', [[6, 6, 6, 6, 4], [1]], [2], true],
  ])('%s after %j with %j holds: %s', (level, turns, faces, holds) => {
    expect(botHolds(position({ turns, faces }, [computer(level), ada]))).toBe(holds);
  });

  test('Perfect solves a slice at a time, once, and then rolls where Steady would hold', async () => {
    vi.resetModules();
    const { pigLogic: fresh } = await import('../../machines/pig/logic.ts');
    const state = position({ options: options(100), faces: [6, 6, 6, 2] }, [computer('perfect'), ada]);
    const table = sitDown(fresh, state);
    let slices = 0;
    while (table.snapshot().matches('solving') && table.wait()) slices++;
    expect(slices).toBeGreaterThan(50);
    expect(table.snapshot().context).toEqual(state);
    table.wait();
    expect(table.snapshot().value).toBe('tumbling');
    expect(sitDown(fresh, state).snapshot().value).toBe('thinking');
  });
});

test.each([
  [{ starter: 2 }, 'no seat'],
  [{ faces: [1, 4] }, 'after a 1'],
  [{ turns: [[]] }, 'length'],
  [{ turns: [[6, 6, 6, 6, 6]], faces: [2] }, 'after the win'],
  [{ turns: [[6, 6, 6, 6, 6], [2]] }, 'after the win'],
])('a save with %j is refused', (facts, reason) => {
  expect(() => pigLogic.parse(position(facts), 1)).toThrow(reason);
});
