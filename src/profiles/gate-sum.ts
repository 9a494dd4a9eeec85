import { range } from '../../machines/shared/list.ts';
import { drawOne, shuffle, type Drawn, type Random } from '../../machines/shared/random.ts';
import { t } from './gate-text.ts';

const ANSWERS = 9;
const LARGEST_TAUGHT = 12 * 12;

interface GateSum {
  factors: [number, number];
  /** One of them is the product. */
  answers: number[];
}

/** The sum is asked in words. The catalogue spells the large factor from its digits, each language in its own way. */
export function sumInWords([large, small]: GateSum['factors']): string {
  return t('question', { tens: Math.floor(large / 10), units: large % 10, times: small });
}

/** From 21 × 6 to 49 × 9, less the round tens and whatever the times tables reach. */
function hardSums(): GateSum['factors'][] {
  return range(50)
    .filter((large) => large > 20 && large % 10 !== 0)
    .flatMap((large) => [6, 7, 8, 9].map((small): GateSum['factors'] => [large, small]))
    .filter(([large, small]) => large * small > LARGEST_TAUGHT);
}

/**
 * The answers are drawn first, and then the one to ask about, so neither size nor place marks it out. They all
 * end in the same digit, so multiplying the units alone is no help.
 */
export function drawSum(random: Random): Drawn<GateSum> {
  const sums = hardSums();
  const [lastDigit, afterDigit] = drawOne(random, [2, 4, 6, 8]);
  const products = new Set(sums.map(([a, b]) => a * b).filter((product) => product % 10 === lastDigit));
  const [shuffled, afterShuffle] = shuffle(afterDigit, [...products]);
  const answers = shuffled.slice(0, ANSWERS);
  const [product, afterProduct] = drawOne(afterShuffle, answers);
  const [factors, next] = drawOne(
    afterProduct,
    sums.filter(([a, b]) => a * b === product),
  );
  return [{ factors, answers }, next];
}
