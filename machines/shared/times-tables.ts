import * as v from 'valibot';
import { range } from './list.ts';

/** Those that can be chosen. */
export const TIMES_TABLES = range(11).map((index) => index + 2);

/** A choice of tables, each once and in order. None means that nothing is chosen. */
export const timesTablesSchema: v.GenericSchema<number[]> = v.pipe(
  v.array(v.picklist(TIMES_TABLES)),
  v.transform((chosen) => TIMES_TABLES.filter((table) => chosen.includes(table))),
);
