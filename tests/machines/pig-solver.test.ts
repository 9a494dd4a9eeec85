import { describe, expect, test } from 'vitest';
import { advise, review } from '../../machines/pig/coach.ts';
import { pigLogic } from '../../machines/pig/logic.ts';
import { solve } from '../../machines/pig/solutions.ts';
import { chancesAt, startChance } from '../../machines/pig/solver.ts';
import { range } from '../../machines/shared/list.ts';
import { computer, person, sitDown } from './table.ts';

const solved = (goal) => solve(goal, async () => {});
const [to30, to100] = [await solved(30), await solved(100)];

function perfectHolds(mine, theirs, atRisk) {
  const { roll, hold } = chancesAt(to100, { mine, theirs, atRisk });
  return hold > roll;
}

/** The exact chance that each of two policies wins a game to 100 when it starts. */
function duel(policies) {
  const starts = policies.map(() => range(100).map(() => []));
  // A turn is worth `sure + ones * x`, where x is the chance of winning after a 1.
  function turn(player, mine, theirs) {
    const reach = [1];
    let [sure, ones] = [0, 0];
    for (let total = 0; total < reach.length; total++) {
      const chance = reach[total];
      if (!chance) continue;
      if (mine + total >= 100) sure += chance;
      else if (total > 0 && policies[player](mine, theirs, total)) {
        sure += chance * (1 - starts[1 - player][theirs][mine + total]);
      } else {
        ones += chance / 6;
        for (let face = 2; face <= 6; face++) reach[total + face] = (reach[total + face] ?? 0) + chance / 6;
      }
    }
    return { sure, ones };
  }
  for (let first = 99; first >= 0; first--) {
    for (let second = 99; second >= 0; second--) {
      const [a, b] = [turn(0, first, second), turn(1, second, first)];
      const chance = (a.sure + a.ones * (1 - b.sure - b.ones)) / (1 - a.ones * b.ones);
      starts[0][first][second] = chance;
      starts[1][second][first] = b.sure + b.ones * (1 - chance);
    }
  }
  return starts.map((table) => table[0][0]);
}

describe('perfect play', () => {
  test.each([
    [100, 0.530593],
    [50, 0.546151],
    [30, 0.567915],
  ])('to %i, the starter wins %f', async (goal, chance) => {
    expect(startChance(await solved(goal), 0, 0)).toBeCloseTo(chance, 6);
  });

  test('at 0–0 it holds from 21', () => {
    expect(range(100).find((total) => total > 0 && perfectHolds(0, 0, total))).toBe(21);
  });

  test('at 41–49 it is no threshold', () => {
    expect(range(28).filter((total) => total > 0 && perfectHolds(41, 49, total))).toEqual([
      22, 23, 24, 25, 26,
    ]);
  });

  test('it beats Steady in 57.15% of games when starting and 50.83% when second', () => {
    const [perfectStarts, steadyStarts] = duel([perfectHolds, (_mine, _theirs, total) => total >= 20]);
    expect(perfectStarts).toBeCloseTo(0.5715, 4);
    expect(1 - steadyStarts).toBeCloseTo(0.5083, 4);
  });

  test('two callers share one solution, and breathe while they wait', async () => {
    let breaths = 0;
    const [one, other] = await Promise.all([0, 1].map(() => solve(70, async () => breaths++)));
    expect(one).toBe(other);
    expect(breaths).toBeGreaterThan(10);
  });
});

describe('the coach', () => {
  const match = (facts) => ({
    ...pigLogic.begin({ goal: 30, coach: true }, [person('Ada'), person('Ben')], 1, 1),
    ...facts,
  });

  test('with the goal in hand, holding is certain and rolling risks a 1', () => {
    const { roll, hold } = advise(to30, match({ turns: [[4]], faces: [6, 6, 6, 6, 6] }));
    expect(hold).toBe(1);
    expect(roll).toBeCloseTo(1 - startChance(to30, 4, 0) / 6, 12);
  });

  test("the review follows the first seat's chance and finds each player's costliest choice", () => {
    const { chances, costliest } = review(to30, match({ turns: [[2], [6, 6, 6, 6, 6, 1], [6, 6, 6, 6, 4]] }));
    expect(chances).toEqual([
      1 - startChance(to30, 0, 0),
      startChance(to30, 0, 2),
      1 - startChance(to30, 2, 0),
      0,
    ]);
    expect(costliest).toMatchObject([
      { turn: 1, chose: 'roll', mine: 0, theirs: 2, atRisk: 30, hold: 1 },
      { turn: 1, chose: 'hold', mine: 0, theirs: 0, atRisk: 2 },
    ]);
    expect(costliest[0].cost).toBeCloseTo(startChance(to30, 2, 0) / 6, 12);
  });

  test('it finds fault with Easy, and never with Perfect', () => {
    const reviews = range(8).map((seed) => {
      const seats = [computer('perfect'), computer('easy')];
      const table = sitDown(pigLogic, pigLogic.begin({ goal: 100, coach: false }, seats, seed, seed % 2));
      table.settle();
      return review(to100, table.snapshot().context).costliest;
    });
    expect(reviews.filter(([perfect, easy]) => perfect !== null || easy === null)).toEqual([]);
  });
});
