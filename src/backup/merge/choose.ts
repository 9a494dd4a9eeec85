import { groupBy } from '../../lib/group-by.ts';

/**
 * The copy that ranks highest, by each number in turn. Their JSON settles a tie, so every device makes the same
 * choice. Of identical copies it gives the first.
 */
export function best<T>(copies: T[], rank: (copy: T) => number[] = () => []): T {
  return copies.reduce((leader, copy) => {
    if (copy === leader) return leader;
    const toBeat = rank(leader);
    const lead = rank(copy)
      .map((number, index) => number - (toBeat[index] ?? 0))
      .find((difference) => difference !== 0);
    return (lead === undefined ? JSON.stringify(copy) > JSON.stringify(leader) : lead > 0) ? copy : leader;
  });
}

/** The best copy of each row. */
export function bestOfEach<T>(rows: T[], keyOf: (row: T) => string, rank?: (copy: T) => number[]): T[] {
  return [...groupBy(rows, keyOf).values()].map((copies) => best(copies, rank));
}
