import * as v from 'valibot';
import { LEVELS } from '../../../machines/array/bot.ts';
import { COLOURS, LARGEST_SIDE, SMALLEST_SIDE, type ArrayOptions } from '../../../machines/array/state.ts';
import { listOf } from '../../../machines/shared/save.ts';
import { GUEST, OPPONENTS } from '../../match/seating.ts';
import { t } from './text.ts';

export const choicesSchema = v.object({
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

const side = { min: SMALLEST_SIDE, max: LARGEST_SIDE };
export const RANGES = {
  minutes: { min: 0, max: 99 },
  seconds: { min: 0, max: 59 },
  rows: side,
  columns: side,
};
export type NumberField = keyof typeof RANGES;

/** The options that these choices make, or what is wrong with them. */
export function optionsFrom(choices: Choices): ArrayOptions | string {
  const fields: NumberField[] = choices.timed
    ? ['minutes', 'seconds', 'rows', 'columns']
    : ['rows', 'columns'];
  for (const field of fields) {
    const { min, max } = RANGES[field];
    const number = Number(choices[field]);
    if (!/^\s*\d*\s*$/.test(choices[field]) || number < min || number > max) {
      return t(`setup.outOfRange.${field}`, { min, max });
    }
  }
  const seconds = choices.timed ? Number(choices.minutes) * 60 + Number(choices.seconds) : null;
  if (seconds === 0) return t('setup.noTime');
  const { asksProduct, forfeitRule, colours } = choices;
  const sharedGrid = choices.sharedGrid && choices.opponent !== 'solo';
  return {
    rows: Number(choices.rows),
    columns: Number(choices.columns),
    seconds,
    asksProduct,
    sharedGrid,
    forfeitRule,
    colours,
  };
}
