import { sum } from '../../../machines/shared/list.ts';
import type { Totals } from '../../storage/schema.ts';
import { countPair } from '../../storage/tally.ts';

export const FACES = [1, 2, 3, 4, 5, 6];

/** Equally likely outcomes, so a value appears once for each way to make it. */
const OUTCOMES = {
  faces: FACES,
  sums: FACES.flatMap((a) => FACES.map((b) => a + b)),
  products: FACES.flatMap((a) => FACES.map((b) => a * b)),
};

/** What the charts are drawn from. It stays small, however many dice are added. */
export interface Counts extends Pick<Totals, 'faces' | 'sums' | 'products'> {
  /** `faces` as it stood at each of the line's stops, earliest first. */
  stops: number[][];
}

export const NO_ROLLS: Counts = { faces: FACES.map(() => 0), sums: {}, products: {}, stops: [] };

/** Every roll up to 20, then 22, 24 … 50, 55 … 100, 110 …: about evenly spaced along the line's axis. */
function stopAfter(rolls: number): number {
  const unit = 10 ** Math.max(0, String(rolls).length - 2);
  const step = unit * (rolls < 20 * unit ? 1 : rolls < 50 * unit ? 2 : 5);
  return rolls - (rolls % step) + step;
}

/** Adds throws in the order that they were made. */
export function withThrows(before: Counts, throws: number[][]): Counts {
  const counts = structuredClone(before);
  let rolls = sum(counts.faces);
  let nextStop = stopAfter(rolls);
  for (const dice of throws) {
    for (const face of dice) {
      counts.faces[face - 1] = (counts.faces[face - 1] ?? 0) + 1;
      if (++rolls < nextStop) continue;
      counts.stops.push([...counts.faces]);
      nextStop = stopAfter(rolls);
    }
    countPair(counts, dice);
  }
  return counts;
}

/** Totals do not keep the order of play, so this has no stops. */
export function countsIn(totals: Totals[]): Counts {
  const merged = (kind: 'sums' | 'products'): Record<string, number> =>
    Object.fromEntries(
      OUTCOMES[kind].map((value) => [value, sum(totals.map((each) => each[kind][value] ?? 0))]),
    );
  return {
    faces: FACES.map((face) => sum(totals.map(({ faces }) => faces[face - 1] ?? 0))),
    sums: merged('sums'),
    products: merged('products'),
    stops: [],
  };
}

export type BarKind = 'faces' | 'sums' | 'products';

export interface Bar {
  value: number;
  rolled: number;
  /** Its fair share of the throws. */
  expected: number;
}

/** Each value that can come up, smallest first. */
export function barsOf(counts: Counts, kind: BarKind): Bar[] {
  const outcomes = OUTCOMES[kind];
  const values = [...new Set(outcomes)].sort((a, b) => a - b);
  const rolled = (value: number): number =>
    (kind === 'faces' ? counts.faces[value - 1] : counts[kind][value]) ?? 0;
  const throws = sum(values.map(rolled));
  return values.map((value) => ({
    value,
    rolled: rolled(value),
    expected: (throws * outcomes.filter((other) => other === value).length) / outcomes.length,
  }));
}

export interface Point {
  rolls: number;
  /** From 0 to 1, ones first. */
  shares: number[];
}

/** Each face's share at every stop, and after the last roll. */
export function pointsOf({ stops, faces }: Counts): Point[] {
  return [...stops.filter((stop) => sum(stop) < sum(faces)), faces].map((stop) => {
    const rolls = sum(stop);
    return { rolls, shares: stop.map((count) => count / rolls) };
  });
}
