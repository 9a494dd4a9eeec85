import { seedOfSeat } from '../../../machines/array/dice.ts';
import type { ArrayState } from '../../../machines/array/state.ts';
import { at } from '../../../machines/shared/list.ts';
import { CODED_SEEDS } from '../../../machines/shared/random.ts';
import type { CodeFormat, Played } from '../../challenges/challenger.ts';
import { TABLE_CHOICES, tablesAsNumber, tablesIn } from '../../challenges/tables.ts';
import type { Deal } from './challenge-deal.ts';

// These formats never change, so they have lists and limits of their own.

const RULES = ['classic', 'most', 'endless'] as const;
const SMALLEST_SIDE = 6;
const SIDES = 9;
/** The seed, the rules, whether products are asked, and the seconds, of which 0 means no clock. */
const COMMON_SIZES = [CODED_SEEDS, RULES.length, 2, 6000];

export function rulesOf({ options }: ArrayState): Deal['rules'] {
  if (options.mostSquares) return 'most';
  return options.forfeitRule ? 'classic' : 'endless';
}

function commonNumbers({ state, seat, seed }: Played<ArrayState>): (number | undefined)[] {
  const { asksProduct, seconds } = state.options;
  const ownSeed = seed === undefined ? undefined : seedOfSeat(seed, seat);
  return [ownSeed, RULES.indexOf(rulesOf(state)), Number(asksProduct), seconds ?? 0];
}

function commonDeal(numbers: number[]): Omit<Deal, 'rows' | 'columns' | 'tables'> {
  const [seed = 0, rules = 0, asksProduct, seconds] = numbers;
  return { seed, rules: at(RULES, rules), asksProduct: asksProduct === 1, seconds: seconds || null };
}

const withDice: CodeFormat<Deal, ArrayState> = {
  letter: 'A',
  sizes: [...COMMON_SIZES, SIDES, SIDES],
  numbersFor(played) {
    const { rows, columns } = played.state.options;
    return [...commonNumbers(played), rows - SMALLEST_SIDE, columns - SMALLEST_SIDE];
  },
  dealFor: (numbers) => ({
    ...commonDeal(numbers),
    rows: at(numbers, 4) + SMALLEST_SIDE,
    columns: at(numbers, 5) + SMALLEST_SIDE,
    tables: [],
  }),
};

const withTables: CodeFormat<Deal, ArrayState> = {
  letter: 'X',
  sizes: [...COMMON_SIZES, TABLE_CHOICES],
  numbersFor: (played) => [...commonNumbers(played), tablesAsNumber(played.state.options.tables ?? [])],
  dealFor(numbers) {
    const tables = tablesIn(at(numbers, 4));
    const side = 10 + 2 * [3, 5].filter((limit) => tables.some((table) => table > limit)).length;
    return { ...commonDeal(numbers), rows: side, columns: side, tables };
  },
};

export const codes = [withDice, withTables];
