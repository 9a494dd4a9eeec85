import { at, range, sum } from '../shared/list.ts';
import { drawOne, type Drawn, type Random } from '../shared/random.ts';
import { facesFor, type Faces } from './dice.ts';
import { isEmptyAt, placesFor, shade, widestOfHeight, type Dice, type Grid, type Rectangle } from './grid.ts';

export const LEVELS = ['easy', 'medium', 'hard'] as const;

/** How many of the possible rolls fit somewhere. */
function playableRolls(grid: Grid, [first, second]: Faces): number {
  const widest = range(Math.max(...first, ...second)).map((index) => widestOfHeight(grid, index + 1));
  let playable = 0;
  for (const a of first) {
    for (const b of second) if (at(widest, a - 1) >= b || at(widest, b - 1) >= a) playable++;
  }
  return playable;
}

/** How much of a place's outline lies along the grid's edge or another block. */
function touchingEdges(grid: Grid, { row, column, height, width }: Rectangle): number {
  const blocked = (r: number, c: number): number => Number(!isEmptyAt(grid, r, c));
  return (
    sum(range(width).map((step) => blocked(row - 1, column + step) + blocked(row + height, column + step))) +
    sum(range(height).map((step) => blocked(row + step, column - 1) + blocked(row + step, column + width)))
  );
}

/** All that share the highest worth, in their order. */
function bestOf(places: Rectangle[], worthOf: (place: Rectangle) => number): Rectangle[] {
  const worths = places.map(worthOf);
  const highest = Math.max(...worths);
  return places.filter((_, index) => worths[index] === highest);
}

/** The place that leaves the most rolls playable, then touches the most edges. The roll must fit. */
export function bestPlace(grid: Grid, dice: Dice, faces: Faces = facesFor()): Rectangle {
  const places = placesFor(grid, dice);
  const roomiest = bestOf(places, (place) => playableRolls(shade(grid, place), faces));
  return at(
    bestOf(roomiest, (place) => touchingEdges(grid, place)),
    0,
  );
}

/** Easy takes any legal place, Medium the first that fits, and Hard the best. */
export function choosePlace(
  grid: Grid,
  dice: Dice,
  level: string | undefined,
  random: Random,
  faces: Faces = facesFor(),
): Drawn<Rectangle> {
  if (level === 'hard') return [bestPlace(grid, dice, faces), random];
  const places = placesFor(grid, dice);
  if (level !== 'medium') return drawOne(random, places);
  // It turns the rectangle round only when it must.
  return [places.find(({ height }) => height === dice[0]) ?? at(places, 0), random];
}
