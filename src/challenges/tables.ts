import { range, sum } from '../../machines/shared/list.ts';
import { formatList, formatNumber } from '../i18n/format.ts';
import { CannotStart } from '../match/game.ts';
import { setTablesFor } from '../match/learning.ts';
import { profileSeat } from '../match/seating.ts';
import type { Profile } from '../storage/schema.ts';
import { t } from './text.ts';

// For the games that ask times tables. In a code, the tables from 2 to 12 are a bit each.

const CODED_TABLES = range(11).map((bit) => bit + 2);

export const TABLE_CHOICES = 2 ** CODED_TABLES.length;

export const tablesAsNumber = (tables: number[]): number => sum(tables.map((table) => 2 ** (table - 2)));

export const tablesIn = (bits: number): number[] => CODED_TABLES.filter((_, bit) => (bits >> bit) & 1);

const listed = (tables: number[]): string => formatList(tables.map(formatNumber));

export const tablesName = (tables: number[]): string => t('tables', { tables: listed(tables) });

/** Throws unless the tables are among any that a grown-up has set. No tables means a mixture. */
export function keepToSetTables(tables: number[], player: Profile): void {
  const set = setTablesFor([profileSeat(player)]);
  const areAmongThem = tables.length > 0 && tables.every((table) => set.includes(table));
  if (set.length > 0 && !areAmongThem) throw new CannotStart(t('setTables', { tables: listed(set) }));
}
