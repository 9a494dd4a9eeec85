export type Factors = [rows: number, columns: number];

/** Up to this many squares are quick to count row by row. */
const MOST_TO_COUNT = 20;

/**
 * A large array as two easy ones: 7 × 8 is 5 × 8 and 2 × 8. Ten is taken from a side that is longer than ten, or
 * else five from the shorter side that is longer than five. Undefined for a small array.
 */
export function splitOf([rows, columns]: readonly [number, number]): [Factors, Factors] | undefined {
  const easy = Math.max(rows, columns) > 10 ? 10 : 5;
  const [side] = [rows, columns].filter((length) => length > easy).sort((a, b) => a - b);
  if (side === undefined || rows * columns <= MOST_TO_COUNT) return undefined;
  const part = (length: number): Factors => (side === rows ? [length, columns] : [rows, length]);
  return [part(easy), part(side - easy)];
}
