import { expect, test } from 'vitest';
import { triviaLogic } from '../../machines/trivia/logic.ts';
import { closingMessage, endingTitle } from '../../src/games/trivia/prompt.ts';
import { person } from '../machines/table.ts';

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

test.each([
  [[0, 1, 1], 'Ada wins!'],
  [[0, 1, 0], 'Ada and Cy share the win!'],
  [[0, 0, 0], 'A draw! Well done, everyone!'],
  [[1, 1, 1], 'Tricky ones! Now you know more.'],
])('three who pick %j, where 0 is right, are told: %s', (picks, title) => {
  const seats = ['Ada', 'Bo', 'Cy'].map(person);
  const pool = seats.map(({ name }) => ({ question: name, options: ['Yes', 'No'], answer: 'Yes' }));
  const options = {
    deckId: 'd',
    category: 'D',
    length: 'five',
    pool,
    contestants: seats.map(() => ({ level: 1 })),
  };
  expect(endingTitle({ ...triviaLogic.begin(options, seats, 1, 0), picks })).toBe(title);
});
