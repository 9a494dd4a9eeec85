import * as v from 'valibot';
import type { Random } from './random.ts';
import type { Seat } from './seats.ts';
import type { Answer } from './summary.ts';

// The pieces that every game's save is checked with.

export function wholeNumber(min = 0, max = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

export function listOf<T>(item: v.GenericSchema<T>, min: number, max = min): v.GenericSchema<T[]> {
  return v.pipe(v.array(item), v.minLength(min), v.maxLength(max));
}

const word = wholeNumber(0, 2 ** 32 - 1);

export const randomSchema: v.GenericSchema<Random> = v.tuple([word, word, word, word]);

export const faceSchema = wholeNumber(1, 6);

export const seatSchema: v.GenericSchema<Seat> = v.object({
  kind: v.picklist(['person', 'computer']),
  name: v.string(),
  avatar: v.string(),
  profileId: v.nullable(v.string()),
  level: v.optional(v.string()),
});

export const answerSchema: v.GenericSchema<Answer> = v.object({
  item: v.string(),
  right: v.boolean(),
  ms: v.optional(wholeNumber()),
  missedLater: v.optional(v.literal(true)),
});

/** A `parse` from one schema for each save version; an older version's schema transforms to today's state. */
export function saveParser<State>(
  schemas: Record<number, v.GenericSchema<unknown, State>>,
): (raw: unknown, version: number) => State {
  return (raw, version) => {
    const schema = schemas[version];
    if (!schema) throw new Error(`Save version ${version} is not known`);
    return v.parse(schema, raw);
  };
}
