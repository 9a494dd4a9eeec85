import type { IDBPDatabase } from 'idb';
import type { Tables } from '../tables.ts';
import { createStores } from './1-create-stores.ts';
import { clearStockNames } from './2-clear-stock-names.ts';
import { countGamesOnce } from './3-count-games-once.ts';

/** It runs inside the upgrade's transaction, so it must await nothing but `tables`. */
type Migration = (upgrade: { database: IDBPDatabase; tables: Tables }) => void | Promise<void>;

/** The nth takes version n - 1 to n, and a new database runs them all. Add to the end, and never edit one. */
export const MIGRATIONS: Migration[] = [createStores, clearStockNames, countGamesOnce];

export const DATABASE_VERSION = MIGRATIONS.length;
