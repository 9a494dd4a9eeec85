import { range, sum } from '../../machines/shared/list.ts';

/** The test needs at least five rolls expected of each face. */
export const FEWEST_ROLLS = 30;

/** With five degrees of freedom, fair dice pass these scores 1 time in 20 and 1 time in 100. */
const UNEVEN = 11.0705;
const VERY_UNEVEN = 15.0863;

/** The test can show that dice are uneven, but never that they are fair; and fair dice fail it now and then. */
type Verdict = 'tooFew' | 'fair' | 'uneven' | 'veryUneven';

/** Pearson's statistic, against an equal share for each face. */
export function chiSquared(faces: number[]): number {
  const expected = sum(faces) / faces.length;
  return sum(faces.map((count) => (count - expected) ** 2 / expected));
}

export function verdictOn(faces: number[]): Verdict {
  if (sum(faces) < FEWEST_ROLLS) return 'tooFew';
  const score = chiSquared(faces);
  return score > VERY_UNEVEN ? 'veryUneven' : score > UNEVEN ? 'uneven' : 'fair';
}

/** Each product that two dice can make, smallest first: how often it came up, and how often it should. */
export function productShares(
  products: Record<string, number>,
): { product: number; rolled: number; expected: number }[] {
  const throws = sum(Object.values(products));
  const outcomes = range(6).flatMap((a) => range(6).map((b) => (a + 1) * (b + 1)));
  return [...new Set(outcomes)]
    .sort((a, b) => a - b)
    .map((product) => ({
      product,
      rolled: products[product] ?? 0,
      expected: (throws * outcomes.filter((other) => other === product).length) / outcomes.length,
    }));
}
