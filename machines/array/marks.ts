import { at } from '../shared/list.ts';
import { isEmptySquare, rectangleAround, squaresOf, type Dice, type Grid } from './grid.ts';
import type { Fault } from './state.ts';

// What a tap or a drag does to the marked squares.

/** With ordinary dice, a roll of this many squares can be marked by its corners too. */
const BIG = 15;

export interface Marking {
  grid: Grid;
  dice: Dice;
  marks: number[];
  /** Taps place corners, and do not toggle squares. */
  byCorners: boolean;
}

/** Why distinct marked squares are not the rolled array, or null if they are. */
export function faultOf(marks: number[], [a, b]: Dice, columns: number): Fault | null {
  if (marks.length < a * b) return 'too-few';
  if (marks.length > a * b) return 'too-many';
  const { height, width } = rectangleAround(marks, columns);
  if (height * width !== marks.length) return 'scattered';
  return height === a || height === b ? null : 'wrong-shape';
}

function emptyBetween(grid: Grid, from: number, to: number): number[] {
  const area = rectangleAround([from, to], grid.columns);
  return squaresOf(area, grid.columns).filter((square) => isEmptySquare(grid, square));
}

function isTheRoll({ grid, dice }: Marking, squares: number[]): boolean {
  return faultOf(squares, dice, grid.columns) === null;
}

/** The rectangles from each corner of the marks to this square. */
function stretchesTo({ grid, marks }: Marking, square: number): number[][] {
  const { row, column, height, width } = rectangleAround(marks, grid.columns);
  return [row, row + height - 1]
    .flatMap((down) => [column, column + width - 1].map((across) => down * grid.columns + across))
    .map((corner) => emptyBetween(grid, corner, square));
}

/** After the first two corners, a tap mends the rectangle: it moves whichever corner makes the roll, or else the nearest. */
function withCornerAt(marking: Marking, square: number): number[] {
  const { marks } = marking;
  if (marks.length === 0) return [square];
  if (marks.length === 1 && marks[0] === square) return [];
  const stretches = stretchesTo(marking, square).sort((a, b) => b.length - a.length);
  // Beside a finished rectangle, a tap begins another.
  if (isTheRoll(marking, marks)) return marks.includes(square) ? marks : [square];
  return stretches.find((squares) => isTheRoll(marking, squares)) ?? at(stretches, 0);
}

export function afterTap(marking: Marking, square: number): number[] {
  const { grid, marks, byCorners } = marking;
  if (byCorners) return withCornerAt(marking, square);
  const between = marks.length === 1 ? emptyBetween(grid, at(marks, 0), square) : [];
  if (between.length >= BIG && isTheRoll(marking, between)) return between;
  return marks.includes(square) ? marks.filter((mark) => mark !== square) : [...marks, square];
}

/** A drag of the rolled size is a whole answer, and replaces the marks. Any other adds to toggled squares, so a slip loses nothing. */
export function afterDrag({ grid, dice, marks, byCorners }: Marking, from: number, to: number): number[] {
  const dragged = emptyBetween(grid, from, to);
  return byCorners || dragged.length === dice[0] * dice[1] ? dragged : [...new Set([...marks, ...dragged])];
}
