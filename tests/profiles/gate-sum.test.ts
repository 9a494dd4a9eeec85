import { describe, expect, it } from 'vitest';
import { range } from '../../machines/shared/list.ts';
import { seedRandom } from '../../machines/shared/random.ts';
import { drawSum, sumInWords } from '../../src/profiles/gate-sum.ts';
import { productAskedIn } from './number-words.ts';

const DRAWS = 4500;
const sums = range(DRAWS).map((seed) => {
  const [{ factors, answers }] = drawSum(seedRandom(seed));
  return { factors, answers, product: factors[0] * factors[1] };
});

describe("the gate's sum", () => {
  it('is beyond the times tables, and seldom the same', () => {
    expect(sums.filter(({ factors, product }) => factors[0] <= 12 || product <= 144)).toEqual([]);
    expect(new Set(sums.map(({ factors }) => String(factors))).size).toBeGreaterThan(50);
  });

  it('has nine different answers that end alike, one of them right', () => {
    for (const { answers, product } of sums) {
      expect(new Set(answers).size).toBe(9);
      expect(answers).toContain(product);
      expect(new Set(answers.map((answer) => answer % 10)).size).toBe(1);
    }
  });

  it.each([
    ['place', ({ answers, product }) => answers.indexOf(product)],
    ['size', ({ answers, product }) => answers.filter((answer) => answer < product).length],
  ])('cannot be guessed by %s', (_, rankOf) => {
    const expected = DRAWS / 9;
    const chiSquared = range(9)
      .map((rank) => sums.filter((sum) => rankOf(sum) === rank).length)
      .reduce((total, count) => total + (count - expected) ** 2 / expected, 0);
    // The 99.9th centile, with eight degrees of freedom.
    expect(chiSquared).toBeLessThan(26.12);
  });

  it('is asked in words alone', () => {
    expect(sumInWords([37, 6])).toBe('What is thirty-seven times six?');
    for (const { factors, product } of sums) expect(productAskedIn(sumInWords(factors))).toBe(product);
  });
});
