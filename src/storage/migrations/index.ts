import type { IDBPDatabase } from 'idb';
import type { Tables } from '../tables.ts';
import { clearStockNames } from './2-clear-stock-names.ts';
import { countGamesOnce } from './3-count-games-once.ts';
import { addAchievements } from './4-add-achievements.ts';
import { addImages } from './5-add-images.ts';
import { addTasks } from './6-add-tasks.ts';
import { groupHistoryByDay } from './7-group-history-by-day.ts';

/** It runs inside the upgrade's transaction, so it must await nothing but `tables`. */
export type Migration = (upgrade: { database: IDBPDatabase; tables: Tables }) => void | Promise<void>;

/** The nth takes version n to n + 1. A new database needs none. Add to the end, and never edit one. */
export const MIGRATIONS: Migration[] = [
  clearStockNames,
  countGamesOnce,
  addAchievements,
  addImages,
  addTasks,
  groupHistoryByDay,
];
