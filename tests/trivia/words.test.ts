import { expect, test } from 'vitest';
import { closingMessage } from '../../src/games/trivia/prompt.ts';

test.each([
  [10, 10, /^Perfect/],
  [999, 1000, /^Brilliant/],
  [8, 10, /^Brilliant/],
  [5, 10, /^Well done/],
  [1, 10, /^Good try/],
  [0, 10, /^Tricky/],
])('the closing message fits %i out of %i', (score, total, message) => {
  expect(closingMessage(score, total)).toMatch(message);
});
