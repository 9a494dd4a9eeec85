import * as v from 'valibot';
import { fits, gridWith } from '../../../machines/array/grid.ts';
import { gridCount } from '../../../machines/array/options.ts';
import {
  LARGEST_SIDE,
  LONGEST_SECONDS,
  SMALLEST_SIDE,
  type ArrayOptions,
  type Block,
} from '../../../machines/array/state.ts';
import { sum } from '../../../machines/shared/list.ts';
import { listOf, wholeNumber } from '../../../machines/shared/save.ts';
import { timesTablesSchema } from '../../../machines/shared/times-tables.ts';

const MOST_GRIDS = 3;
const MOST_SQUARES = LARGEST_SIDE ** 2;

const side = wholeNumber(SMALLEST_SIDE, LARGEST_SIDE);

export const dealSchema = v.pipe(
  v.object({
    seed: wholeNumber(0, 2 ** 32 - 1),
    rows: side,
    columns: side,
    seconds: v.nullable(wholeNumber(1, LONGEST_SECONDS)),
    asksProduct: v.boolean(),
    /** `endless` is Classic without the rule of two forfeits. */
    rules: v.picklist(['classic', 'most', 'endless']),
    tables: timesTablesSchema,
  }),
  v.check(({ rules, tables }) => rules !== 'endless' || tables.length === 0),
);

export type Deal = v.InferOutput<typeof dealSchema>;

const position = wholeNumber(0, LARGEST_SIDE - 1);
const length = wholeNumber(1, LARGEST_SIDE);

export const rivalSchema = v.object({
  score: wholeNumber(0, MOST_GRIDS * MOST_SQUARES),
  /** Each block's row, column, height and width. */
  grids: listOf(listOf(v.strictTuple([position, position, length, length]), 0, MOST_SQUARES), 1, MOST_GRIDS),
});

export type Rival = v.InferOutput<typeof rivalSchema>;

export function optionsFor(deal: Deal, colours: ArrayOptions['colours']): ArrayOptions {
  const { seed, rules, tables, ...grid } = deal;
  return {
    ...grid,
    sharedGrid: false,
    forfeitRule: rules !== 'endless',
    ...(rules === 'most' && { mostSquares: true }),
    ...(tables.length > 0 && { tables }),
    colours,
  };
}

/** The friend is shown in the second seat. */
export function gridsOfRival({ grids }: Rival): Block[][] {
  return grids.map((grid) =>
    grid.map(([row, column, height, width]) => ({ row, column, height, width, seat: 1 })),
  );
}

export function isPossible(deal: Deal, rival: Rival): boolean {
  const grids = gridsOfRival(rival);
  return (
    grids.length <= gridCount(optionsFor(deal, [])) &&
    grids.every((blocks) =>
      blocks.every((block, index) => fits(gridWith(deal, blocks.slice(0, index)), block)),
    ) &&
    sum(grids.flat().map(({ height, width }) => height * width)) === rival.score
  );
}
