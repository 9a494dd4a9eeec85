import { expect, test } from 'vitest';
import { profileProblem } from '../../src/profiles/name.ts';

test.each([
  ['Zoë Ann', 'fox', 'taken'],
  [' zoe  ANN ', 'fox', 'taken'],
  ['Zoë Ann', 'owl', undefined],
  ['Zoë Ann 2', 'fox', undefined],
])('beside Zoë Ann the fox, “%s” the %s is %s', (name, avatar, problem) => {
  expect(profileProblem(name, avatar, [{ name: 'Zoë Ann', avatar: 'fox' }])).toBe(problem);
});
