import type { Rows, StoreName } from './schema.ts';

export interface Span {
  prefix?: string;
  /** The last key of the page before. */
  after?: string;
  limit?: number;
}

export type Entry<S extends StoreName> = [key: string, row: Rows[S]];

/**
 * One transaction's view of the stores: rows under string keys, in key order. There are no indexes, so memory
 * can stand in for the disk. Work must await nothing but these calls, and may be run more than once.
 */
export interface Tables {
  get<S extends StoreName>(store: S, key: string): Promise<Rows[S] | undefined>;
  list<S extends StoreName>(store: S, span?: Span): Promise<Entry<S>[]>;
  put<S extends StoreName>(store: S, key: string, row: Rows[S]): void;
  delete(store: StoreName, key: string): void;
  /** Far faster than one at a time. The keys must be in order. */
  deleteAll(store: StoreName, keys: string[]): Promise<void>;
  /** See `withDamage`. */
  unchecked?: Tables;
}

/** Reads pass over damaged rows (see damage.ts). These tables give them too, so a row may be anything at all. */
export function withDamage(tables: Tables): Tables {
  return tables.unchecked ?? tables;
}

export type Work<T> = (tables: Tables) => Promise<T>;

export async function listRows<S extends StoreName>(
  tables: Tables,
  store: S,
  span?: Span,
): Promise<Rows[S][]> {
  return (await tables.list(store, span)).map(([, row]) => row);
}

/** A key part that sorts large numbers first. */
export function descending(number: number): string {
  return String(Number.MAX_SAFE_INTEGER - Math.round(number)).padStart(16, '0');
}
