import { memoize } from '../lib/memoize.ts';
import { isRightToLeft, locale } from './language.ts';

const numbersIn = memoize((tag: string) => new Intl.NumberFormat(tag, { maximumFractionDigits: 1 }));

export function formatNumber(number: number): string {
  return numbersIn(locale()).format(number);
}

/** `share` runs from 0 to 1. */
export function formatPercent(share: number, maximumFractionDigits = 0): string {
  return share.toLocaleString(locale(), { style: 'percent', maximumFractionDigits });
}

export function formatDate(
  time: number,
  style: Intl.DateTimeFormatOptions = { dateStyle: 'medium' },
): string {
  return new Date(time).toLocaleDateString(locale(), style);
}

/** Minutes and seconds, such as 9:05. A second that has begun is shown whole. */
export function formatClock(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** "Ada, Bo and Cy", or as a `unit`, "4, 8, 12". */
export function formatList(
  items: string[],
  type: 'conjunction' | 'disjunction' | 'unit' = 'conjunction',
): string {
  return new Intl.ListFormat(locale(), { type, style: type === 'unit' ? 'short' : 'long' }).format(items);
}

/** Whole sentences, said one after another. Those that do not apply are left out. Chinese has no space between them. */
export function sentences(...parts: (string | false | undefined)[]): string {
  return parts
    .filter(Boolean)
    .join(' ')
    .replace(/([。！？]) /g, '$1');
}

/** Arithmetic reads from left to right in every language. */
function asArithmetic(figures: string): string {
  return isRightToLeft() ? `\u2066${figures}\u2069` : figures;
}

/** "3 × 4", which never breaks across lines. */
export function formatTimes(factors: readonly number[]): string {
  return asArithmetic(factors.map(formatNumber).join('\u00a0×\u00a0'));
}

/** "3 × 4 = 12". */
export function formatProduct([a, b]: readonly [number, number]): string {
  return asArithmetic(`${formatTimes([a, b])} = ${formatNumber(a * b)}`);
}

/** "12 ÷ 3", or with its answer, "12 ÷ 3 = 4". */
export function formatDivision(dividend: number, divisor: number, quotient?: number): string {
  const division = [dividend, divisor].map(formatNumber).join('\u00a0÷\u00a0');
  return asArithmetic(quotient === undefined ? division : `${division} = ${formatNumber(quotient)}`);
}
