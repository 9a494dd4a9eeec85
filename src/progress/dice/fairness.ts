import { sum } from '../../../machines/shared/list.ts';
import { t } from './text.ts';

/** The test needs at least five rolls expected of each face. */
const FEWEST_ROLLS = 30;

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

export function verdictLine(faces: number[]): string {
  return t(`verdict.${verdictOn(faces)}`, { rolls: sum(faces), fewest: FEWEST_ROLLS });
}
