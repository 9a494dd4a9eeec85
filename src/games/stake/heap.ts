import { range } from '../../../machines/shared/list.ts';
import { BANK } from '../../../machines/stake/rules.ts';

/** Up to here the pile holds the wallet's very coins, to be counted. */
const COUNTABLE = 28;
const ROWS = 17;

/** Where each coin of the largest pile lies, in coins from the middle of its foot, in the order that it fills. */
const PLACES = range(ROWS)
  .flatMap((row) => range(ROWS - row).map((column) => ({ x: column - (ROWS - 1 - row) / 2, row })))
  // A coin comes after the two that it rests on.
  .sort((a, b) => Math.abs(a.x) - Math.abs(b.x) + (a.row - b.row) * 0.55);

/** The coins to draw for a balance. Past those that can be counted, each doubling adds about eight. */
export function heapOf(balance: number): typeof PLACES {
  const share = Math.log(balance / COUNTABLE) / Math.log(BANK / COUNTABLE);
  return PLACES.slice(0, share > 0 ? Math.round(COUNTABLE + share * (PLACES.length - COUNTABLE)) : balance);
}
