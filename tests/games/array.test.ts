import { expect, test } from 'vitest';
import { arrayMachine } from '../../machines/array/machine.ts';
import { moodOf } from '../../src/games/array/mood.ts';

const ROBO = 1;
const moodIn = (value, { turn = ROBO, misses = 0, ending = null }) =>
  moodOf(
    arrayMachine.resolveState({
      value,
      context: { turn, ending, players: [{}, { forfeitsInARow: misses }] },
    }),
    ROBO,
  );

test.each([
  ['marking', { turn: 0 }, 'calm'],
  ['marking', { turn: 0, misses: 1 }, 'worried'],
  ['thinking', {}, 'thinking'],
  // This roll has lost the match, but it has not landed.
  ['tumbling', { misses: 2, ending: { winner: 0 } }, 'thinking'],
  ['settling', {}, 'delighted'],
  ['forfeited', { misses: 1 }, 'dismayed'],
  ['won', { ending: { winner: ROBO } }, 'delighted'],
  ['won', { ending: { winner: 0 } }, 'dismayed'],
  ['drawn', { ending: { winner: null, isDraw: true } }, 'calm'],
])('in %s with %j, Robo is %s', (value, facts, mood) => {
  expect(moodIn(value, facts)).toBe(mood);
});
