import * as v from 'valibot';
import type { Seat } from '../../machines/shared/seats.ts';
import { TIMES_TABLES, timesTablesSchema } from '../../machines/shared/times-tables.ts';
import { profiles } from '../storage/profiles.ts';
import type { Profile } from '../storage/schema.ts';

// What a grown-up has set for a child, in every game that teaches the times tables.

/** The time for each answer against the clock. The first is the usual one, and null is no limit. */
export const ANSWER_SECONDS = [6, 10, 15, null] as const;

const learningSchema = v.object({
  tables: v.fallback(timesTablesSchema, []),
  answerSeconds: v.fallback(
    v.nullable(v.picklist(ANSWER_SECONDS.filter((limit) => limit !== null))),
    ANSWER_SECONDS[0],
  ),
});

export type Learning = v.InferOutput<typeof learningSchema>;

export function learningOf(profile: Profile | undefined): Learning {
  return v.parse(learningSchema, Object(profile?.learning));
}

/** The tables that are set for anyone in these seats, who all get the same. None if the players may choose. */
export function setTablesFor(seats: Seat[]): number[] {
  const set = seats.flatMap(
    ({ profileId }) => learningOf(profiles.get()?.find(({ id }) => id === profileId)).tables,
  );
  return TIMES_TABLES.filter((table) => set.includes(table));
}
