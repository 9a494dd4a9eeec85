import fc from 'fast-check';
import { expect, test } from 'vitest';
import { factItem } from '../../machines/shared/items.ts';
import { mergeAttempts } from '../../src/progress/attempts.ts';
import { isKnown } from '../../src/progress/facts.ts';
import {
  factsInBloom,
  factsOfTable,
  FULL_BLOOM,
  growthOf,
  sumTimesRight,
} from '../../src/progress/growth.ts';
import { buildTotals } from '../../src/storage/totals.ts';
import { resultOf } from './results.ts';

const totalsOf = (answers) => buildTotals('ada', [resultOf('ada', 0, 'any', { seat: { answers } })], []);

test('a fact grows with right answers in any game, up to full bloom, and a known one is in full bloom', () => {
  const tries = fc.array(fc.boolean(), { maxLength: 20 });
  fc.assert(
    fc.property(tries, tries, (...games) => {
      const totals = games.map((rights) =>
        totalsOf(rights.map((right) => ({ item: factItem(3, 4), right }))),
      );
      const growth = growthOf(sumTimesRight(totals), [3, 4]);
      expect(growth).toBe(Math.min(games.flat().filter(Boolean).length, 3));
      if (isKnown(mergeAttempts(totals, Date.UTC(2026)), [3, 4])) expect(growth).toBe(FULL_BLOOM);
    }),
    { seed: 4 },
  );
});

test("a table's facts are shared with the tables that they cross", () => {
  const sevens = totalsOf(factsOfTable(7).map((fact) => ({ item: factItem(...fact), right: true })));
  const timesRight = sumTimesRight([sevens, sevens, sevens]);
  expect(factsInBloom(timesRight, 7)).toHaveLength(12);
  expect(factsInBloom(timesRight, 8)).toEqual([[7, 8]]);
});
