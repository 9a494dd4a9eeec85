import * as v from 'valibot';
import { LEVELS } from '../../../machines/array/bot.ts';
import { withMostSquares, withTables } from '../../../machines/array/options.ts';
import { COLOURS, LARGEST_SIDE, SMALLEST_SIDE, type ArrayOptions } from '../../../machines/array/state.ts';
import { listOf } from '../../../machines/shared/save.ts';
import type { Seat } from '../../../machines/shared/seats.ts';
import { timesTablesSchema } from '../../../machines/shared/times-tables.ts';
import { withPlainDigits } from '../../i18n/digits.ts';
import { setTablesFor } from '../../match/learning.ts';
import { computerSeat, friendSeat, GUEST, OPPONENTS, profileSeat } from '../../match/seating.ts';
import { useChoices } from '../../match/useChoices.ts';
import type { Profile } from '../../storage/schema.ts';
import { t } from './text.ts';

export const RULES = ['classic', 'most'] as const;

export const choicesSchema = v.object({
  rules: v.fallback(v.picklist(RULES), 'classic'),
  tables: v.fallback(timesTablesSchema, []),
  opponent: v.fallback(v.picklist(OPPONENTS), 'computer'),
  level: v.fallback(v.picklist(LEVELS), 'easy'),
  friendId: v.fallback(v.string(), GUEST),
  asksProduct: v.fallback(v.boolean(), true),
  timed: v.fallback(v.boolean(), true),
  sharedGrid: v.fallback(v.boolean(), false),
  forfeitRule: v.fallback(v.boolean(), true),
  colours: v.fallback(listOf(v.picklist(COLOURS), 2), ['teal', 'orange']),
  // Numbers are kept as typed, so that a slip is shown, and never silently corrected.
  minutes: v.fallback(v.string(), '10'),
  seconds: v.fallback(v.string(), '0'),
  rows: v.fallback(v.string(), '10'),
  columns: v.fallback(v.string(), '10'),
});

export type Choices = v.InferOutput<typeof choicesSchema>;

export function useArrayChoices(player: Profile): [Choices, (change: Partial<Choices>) => void] {
  return useChoices(player, 'array', choicesSchema, {
    'under-5': { rules: 'most', timed: false, asksProduct: false, rows: '8', columns: '8' },
    '5-to-7': { rules: 'most', timed: false },
    '8-and-up': { level: 'medium' },
  });
}

export interface NumberField {
  field: 'minutes' | 'seconds' | 'rows' | 'columns';
  min: number;
  max: number;
  step?: number;
}

const MINUTES: NumberField = { field: 'minutes', min: 0, max: 99 };
const SECONDS: NumberField = { field: 'seconds', min: 0, max: 59, step: 15 };
const ROWS: NumberField = { field: 'rows', min: SMALLEST_SIDE, max: LARGEST_SIDE };
const COLUMNS: NumberField = { ...ROWS, field: 'columns' };

export function seatsFrom({ opponent, level, friendId }: Choices, player: Profile): Seat[] {
  const others = { computer: [computerSeat(level)], friend: [friendSeat(player, friendId)], solo: [] };
  return [profileSeat(player), ...others[opponent]];
}

const numberIn = (typed: string): number => Number(withPlainDigits(typed));

/** They can be played once `mistakeIn` finds nothing. Tables that a grown-up has set come before the player's own. */
export function optionsFrom(choices: Choices, seats: Seat[]): ArrayOptions {
  const { asksProduct, forfeitRule, colours } = choices;
  const classic = {
    rows: numberIn(choices.rows),
    columns: numberIn(choices.columns),
    seconds: choices.timed ? numberIn(choices.minutes) * 60 + numberIn(choices.seconds) : null,
    asksProduct,
    sharedGrid: choices.sharedGrid && seats.length > 1,
    forfeitRule,
    colours,
  };
  const set = setTablesFor(seats);
  return withTables(
    choices.rules === 'most' ? withMostSquares(classic) : classic,
    set.length > 0 ? set : choices.tables,
  );
}

/** The numbers that these options leave to be chosen. */
export function numberFields({ seconds, tables }: ArrayOptions): NumberField[] {
  return [...(seconds === null ? [] : [MINUTES, SECONDS]), ...(tables ? [] : [ROWS, COLUMNS])];
}

export function mistakeIn(
  choices: Choices,
  options: ArrayOptions,
): { number: NumberField; message: string } | undefined {
  for (const number of numberFields(options)) {
    const { field, min, max } = number;
    const typed = withPlainDigits(choices[field]);
    if (!/^\s*\d*\s*$/.test(typed) || Number(typed) < min || Number(typed) > max) {
      return { number, message: t(`setup.outOfRange.${field}`, { min, max }) };
    }
  }
  return options.seconds === 0 ? { number: MINUTES, message: t('setup.noTime') } : undefined;
}
