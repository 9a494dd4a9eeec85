import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bestPlace, choosePlace } from '../../machines/array/bot.ts';
import { gridWith, placesFor, squaresOf, widestOfHeight } from '../../machines/array/grid.ts';
import { faultOf } from '../../machines/array/marks.ts';
import { range } from '../../machines/shared/list.ts';
import { seedRandom } from '../../machines/shared/random.ts';
import { meanSoloScore } from './array-solo.ts';

const runs = { seed: 2, numRuns: 300 };
const face = fc.integer({ min: 1, max: 6 });
const dice = fc.tuple(face, face);
const side = fc.integer({ min: 6, max: 14 });
const position = fc
  .record({ rows: side, columns: side })
  .chain((size) =>
    fc
      .uniqueArray(fc.nat(size.rows * size.columns - 1), { maxLength: 40, size: 'max' })
      .map((filled) => ({ ...size, filled })),
  );

const gridOf = ({ filled, ...size }) =>
  gridWith(
    size,
    filled.map((square) => ({
      row: Math.floor(square / size.columns),
      column: square % size.columns,
      height: 1,
      width: 1,
    })),
  );
const nameOf = (squares) => squares.toSorted((a, b) => a - b).join();

/** The reference: tries every corner both ways round, square by square. */
function everyArray({ rows, columns, filled }, [a, b]) {
  const found = new Set();
  for (const [height, width] of [
    [a, b],
    [b, a],
  ]) {
    for (let top = 0; top + height <= rows; top++) {
      for (let left = 0; left + width <= columns; left++) {
        const squares = range(height).flatMap((down) =>
          range(width).map((across) => (top + down) * columns + left + across),
        );
        if (!squares.some((square) => filled.includes(square))) found.add(nameOf(squares));
      }
    }
  }
  return found;
}

describe('against a brute-force reference', () => {
  test('the places for a roll are exactly those that fit', () => {
    fc.assert(
      fc.property(position, dice, (board, roll) => {
        const places = placesFor(gridOf(board), roll).map((place) => nameOf(squaresOf(place, board.columns)));
        expect(places.toSorted()).toEqual([...everyArray(board, roll)].sort());
      }),
      runs,
    );
  });

  test('the widest gaps agree on whether a roll fits', () => {
    fc.assert(
      fc.property(position, dice, (board, [a, b]) => {
        const grid = gridOf(board);
        expect(widestOfHeight(grid, a) >= b || widestOfHeight(grid, b) >= a).toBe(
          everyArray(board, [a, b]).size > 0,
        );
      }),
      runs,
    );
  });

  test('marks pass exactly when they are the rolled array', () => {
    let passes = 0;
    // Runs of squares from any corner, which may wrap round the edge, with up to two squares toggled.
    const marking = fc.record({
      columns: side,
      roll: dice,
      other: fc.option(dice, { freq: 2 }),
      corner: fc.nat(80),
      toggles: fc.array(fc.nat(90), { maxLength: 2 }),
    });
    fc.assert(
      fc.property(marking, ({ columns, roll, other, corner, toggles }) => {
        const [height, width] = other ?? roll;
        const marks = new Set(
          range(height).flatMap((down) => range(width).map((across) => corner + down * columns + across)),
        );
        for (const square of toggles) if (!marks.delete(square)) marks.add(square);
        const isArray = everyArray({ rows: 21, columns, filled: [] }, roll).has(nameOf([...marks]));
        passes += isArray;
        expect(faultOf([...marks], roll, columns) === null).toBe(isArray);
      }),
      runs,
    );
    expect(passes).toBeGreaterThan(20);
  });

  test('every bot chooses a legal place', () => {
    fc.assert(
      fc.property(position, dice, fc.constantFrom('easy', 'medium', 'hard'), (board, roll, level) => {
        const legal = everyArray(board, roll);
        fc.pre(legal.size > 0);
        const [place] = choosePlace(gridOf(board), roll, level, seedRandom(1));
        expect(legal).toContain(nameOf(squaresOf(place, board.columns)));
      }),
      runs,
    );
  });
});

test.each([
  ['nothing', [], [2, 3], 'too-few'],
  ['five for 2 × 3', [0, 1, 2, 10, 11], [2, 3], 'too-few'],
  ['seven for 2 × 3', [0, 1, 2, 10, 11, 12, 13], [2, 3], 'too-many'],
  ['an L', [0, 1, 2, 3, 10, 11], [2, 3], 'scattered'],
  ['a row that wraps round the edge', [8, 9, 10, 11], [1, 4], 'scattered'],
  ['1 × 6 for 2 × 3', [0, 1, 2, 3, 4, 5], [2, 3], 'wrong-shape'],
  ['2 × 2 for 1 × 4', [0, 1, 10, 11], [1, 4], 'wrong-shape'],
  ['3 × 2 for 2 × 3', [0, 1, 10, 11, 20, 21], [2, 3], null],
])('%s', (_, marks, roll, fault) => {
  expect(faultOf(marks, roll, 10)).toBe(fault);
});

test('Hard starts in a corner', () => {
  expect(bestPlace(gridWith({ rows: 10, columns: 10 }, []), [3, 4])).toMatchObject({ row: 0, column: 0 });
});

test('the three strengths score about 66, 82 and 89', () => {
  const [easy, medium, hard] = ['easy', 'medium', 'hard'].map((level) => meanSoloScore(level, 2000).mean);
  expect(Math.abs(easy - 66)).toBeLessThan(1.5);
  expect(Math.abs(medium - 82)).toBeLessThan(1.5);
  expect(hard).toBeGreaterThanOrEqual(89);
});
