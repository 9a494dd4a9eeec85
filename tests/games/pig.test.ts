import { describe, expect, test } from 'vitest';
import { byRound } from '../../machines/pig/coach.ts';
import { pigLogic } from '../../machines/pig/logic.ts';
import { range } from '../../machines/shared/list.ts';
import { rollDice, seedRandom } from '../../machines/shared/random.ts';
import { stepToShow } from '../../src/games/pig/first-time.ts';
import { pigMood, robotMood } from '../../src/games/pig/moods.ts';
import { computer, person, sitDown } from '../machines/table.ts';

const SEATS = [person('Ada'), computer('steady')];
const race = (facts) => ({ ...pigLogic.begin({ goal: 30, coach: false }, SEATS, 1, 0), ...facts });
const moodsAt = (table) => [pigMood(table.snapshot()), robotMood(table.snapshot(), 1)];

function aboutToRoll(face) {
  for (let seed = 0; ; seed++) if (rollDice(seedRandom(seed), 1)[0][0] === face) return seedRandom(seed);
}

describe('the pig and Robo', () => {
  test.each([
    ['at the start', [], [], 'calm', 'calm'],
    ['with 7 at risk', [], [3, 4], 'thinking', 'calm'],
    ['with 8 at risk', [], [4, 4], 'uneasy', 'calm'],
    ['with 14 at risk', [], [6, 4, 4], 'worried', 'calm'],
    ['with 20 at risk', [], [6, 6, 4, 4], 'frantic', 'calm'],
    ['when Ada can hold to win', [], [6, 6, 6, 6, 6], 'frantic', 'worried'],
    ["at Ada's 1", [], [6, 6, 6, 6, 6, 1], 'dismayed', 'calm'],
    ['when Ada has banked', [[5]], [], 'delighted', 'thinking'],
    ['once a 1 has passed the die', [[5, 1]], [], 'calm', 'thinking'],
    ['when Robo has 12 at risk', [[5]], [6, 6], 'uneasy', 'worried'],
    ["at Robo's 1", [[5]], [6, 1], 'dismayed', 'dismayed'],
    ['when Robo has banked', [[1], [6]], [], 'delighted', 'delighted'],
    ['when Ada has won', [[6, 6, 6, 6, 6]], [], 'delighted', 'dismayed'],
    ['when Robo has won', [[1], [6, 6, 6, 6, 6]], [], 'calm', 'delighted'],
  ])('%s', (_, turns, faces, pig, robo) => {
    expect(moodsAt(sitDown(pigLogic, race({ turns, faces })))).toEqual([pig, robo]);
  });

  test.each([
    ["Ada's first roll", [[2], [2]], []],
    ['a roll that may win', [[6, 6, 6, 3], [1]], [6]],
    ["Robo's roll", [[2]], [5]],
  ])('give nothing away during %s', (_, turns, faces) => {
    const [inTheAir, landed] = [new Set(), new Set()];
    for (const face of range(6)) {
      const table = sitDown(pigLogic, race({ turns, faces, random: aboutToRoll(face + 1) }));
      if (table.snapshot().matches('thinking')) table.wait();
      else table.send({ type: 'ROLL' });
      expect(table.snapshot().value).toBe('tumbling');
      inTheAir.add(moodsAt(table).join());
      table.wait();
      landed.add(moodsAt(table).join());
    }
    expect(inTheAir.size).toBe(1);
    expect(landed.size).toBeGreaterThan(1);
  });
});

test.each([
  ['Roll to begin with', [], [], 'roll'],
  ['Roll while there is little to hold', [], [3, 4], 'roll'],
  ['Hold when there is more', [], [4, 4], 'hold'],
  ['Continue after a 1', [], [6, 6, 1], 'continue'],
  ["nothing on Robo's turn", [[1]], [], undefined],
  ['Hold on a later turn, if nothing is banked yet', [[1], [2]], [6, 6], 'hold'],
  ['nothing once the child has banked', [[2], [2]], [], undefined],
  ['nothing after three turns', Array(6).fill([1]), [], undefined],
])('the hand shows %s', (_, turns, faces, step) => {
  expect(stepToShow(race({ turns, faces }))).toBe(step);
});

test('Look back has a point for each round, whoever ends the game', () => {
  expect(byRound([0.5, 0.6, 0.4, 1])).toEqual([0.5, 0.4, 1]);
  expect(byRound([0.5, 0.6, 0.4, 0.7, 0])).toEqual([0.5, 0.4, 0]);
});
