import { expect, test } from 'vitest';
import { range } from '../../machines/shared/list.ts';
import { splitOf } from '../../src/ui/split.ts';

test.each([
  [7, 8, '5×8 2×8'],
  [8, 7, '8×5 8×2'],
  [6, 6, '5×6 1×6'],
  [7, 12, '7×10 7×2'],
  [10, 7, '10×5 10×2'],
  [3, 4, undefined],
  [5, 5, undefined],
  [1, 12, undefined],
])('%i × %i splits as %s', (rows, columns, expected) => {
  const parts = splitOf([rows, columns]);
  expect(parts?.map((part) => part.join('×')).join(' ')).toBe(expected);
});

test('the two parts of every large array make the whole', () => {
  const sides = range(12).map((side) => side + 1);
  for (const whole of sides.flatMap((rows) => sides.map((columns) => [rows, columns]))) {
    if (whole[0] * whole[1] <= 25) continue;
    const [[a, b], [c, d]] = splitOf(whole);
    expect(a * b + c * d).toBe(whole[0] * whole[1]);
    expect(c * d).toBeGreaterThan(0);
  }
});
