import { range } from '../shared/list.ts';
import { CODED_SEEDS, drawOne, type Drawn, type Random } from '../shared/random.ts';
import type { Dice } from './grid.ts';

// Short codes name these rolls by their seed, so they never change.

/** The numbers on each of the two dice. */
export type Faces = [number[], number[]];

const upTo = (last: number): number[] => range(last).map((index) => index + 1);

/** With tables, one die shows those and the other 1 to 10. */
export function facesFor(tables?: number[]): Faces {
  return tables ? [tables, upTo(10)] : [upTo(6), upTo(6)];
}

/** Each seat rolls what a lone player would from this seed, whatever the other does. */
export function seedOfSeat(seed: number, seat: number): number {
  return seat === 0 ? seed : (seed + CODED_SEEDS / 2) % CODED_SEEDS;
}

export function throwDice(random: Random, [first, second]: Faces): Drawn<Dice> {
  const [a, between] = drawOne(random, first);
  const [b, next] = drawOne(between, second);
  return [[a, b], next];
}
