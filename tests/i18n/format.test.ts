import { expect, test } from 'vitest';
import { formatClock, formatNumber } from '../../src/i18n/format.ts';
import { isolated, isolatedWhole } from '../../src/i18n/isolate.ts';

test('a long name is cut between characters, and an answer never is', () => {
  const long = '🦊'.repeat(60);
  expect(isolated(long)).toBe(`${'🦊'.repeat(40)}…`);
  expect(isolatedWhole(long)).toBe(long);
});

test('only right-to-left text is fenced', () => {
  expect([isolated('Ada'), isolated('نور')]).toEqual(['Ada', '\u2068نور\u2069']);
});

test('thousands are grouped, and a begun second shows whole', () => {
  expect(formatNumber(999)).toBe('999');
  expect(formatNumber(10_000)).toBe('10,000');
  expect([formatClock(600_000), formatClock(59_001), formatClock(1)]).toEqual(['10:00', '1:00', '0:01']);
});
