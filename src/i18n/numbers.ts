import { memoize } from '../lib/memoize.ts';

const formatFor = memoize(
  (tag: string, options?: Intl.NumberFormatOptions) => new Intl.NumberFormat(tag, options),
);

/** A whole number from 0 to 999 is written alike in every language. So most launches need not start `Intl`, which is slow. */
export function writeNumber(number: number, tag: string, options?: Intl.NumberFormatOptions): string {
  const isPlain = !options && Number.isInteger(number) && number >= 0 && number < 1000;
  return isPlain ? String(number) : formatFor(tag, options).format(number);
}
