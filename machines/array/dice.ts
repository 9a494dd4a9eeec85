import { range } from '../shared/list.ts';
import { drawOne, type Drawn, type Random } from '../shared/random.ts';
import type { Dice } from './grid.ts';

/** The numbers on each of the two dice. */
export type Faces = [number[], number[]];

const upTo = (last: number): number[] => range(last).map((index) => index + 1);

/** With tables, one die shows those and the other 1 to 10. */
export function facesFor(tables?: number[]): Faces {
  return tables ? [tables, upTo(10)] : [upTo(6), upTo(6)];
}

export function throwDice(random: Random, [first, second]: Faces): Drawn<Dice> {
  const [a, between] = drawOne(random, first);
  const [b, next] = drawOne(between, second);
  return [[a, b], next];
}
