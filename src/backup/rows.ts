import * as v from 'valibot';
import { answerSchema, faceSchema, listOf, wholeNumber } from '../../machines/shared/save.ts';
import { OUTCOMES } from '../../machines/shared/summary.ts';
import { TIMES_TABLES } from '../../machines/shared/times-tables.ts';
import { isRecord } from '../lib/records.ts';
import { IMAGE_ADDRESS } from '../quiz-files/limits.ts';
import { checkNativeDeck } from '../quiz-files/native.ts';
import { profileProblem } from '../profiles/name.ts';
import { LAST_TIME } from '../lib/dates.ts';
import type { Section } from './contents.ts';

// Rows are checked and then kept as they came, so fields and games that this version does not know survive.

export const timeSchema = wholeNumber(0, LAST_TIME);

/** One part of a key, so it has no slash. */
const id = v.pipe(v.string(), v.regex(/^[\w-]{1,100}$/));

/** A whole key. Stores are listed up to U+FFFF. */
const key = v.pipe(v.string(), v.regex(/^[^\uffff]+$/));

const amount = v.pipe(v.number(), v.finite());
const duration = v.pipe(amount, v.minValue(0));
const recordOf = (value: v.GenericSchema): v.GenericSchema =>
  v.pipe(
    v.custom<Record<string, unknown>>(isRecord),
    // Valibot's own `record` passes over keys such as `constructor`, and leaves their values unchecked.
    v.check((record) => Object.values(record).every((entry) => v.is(value, entry))),
  );

const trail = v.optional(v.array(v.strictTuple([v.pipe(v.string(), v.regex(/^[\w-]{0,100}$/)), duration])));

// An age, a voice, a language, hidden games and toys on show are checked where they are read: none is worth refusing a child for.
const profile = v.object({
  id,
  name: v.pipe(
    v.string(),
    v.check((name) => profileProblem(name, 'any') === undefined),
  ),
  avatar: v.string(),
  createdAt: timeSchema,
  updatedAt: timeSchema,
  choices: recordOf(v.unknown()),
  fixedLevels: recordOf(v.string()),
  learning: v.optional(recordOf(v.unknown())),
  aliases: v.optional(v.array(id)),
  changed: v.optional(recordOf(v.object({ at: duration, isEstimate: v.optional(v.literal(true)) }))),
});

const isThrow = (faces: unknown): boolean =>
  Array.isArray(faces) && faces.every((face) => Number.isInteger(face) && face >= 1 && face <= 6);

// A long backup holds millions of dice. The schema is far slower than a loop, so it only finds a fault's path.
const rolls = v.lazy((throws) =>
  Array.isArray(throws) && throws.every(isThrow) ? v.unknown() : v.array(v.array(faceSchema)),
);

const seat = v.object({
  kind: v.picklist(['person', 'computer']),
  name: v.string(),
  avatar: v.string(),
  profileId: v.nullable(id),
  level: v.optional(v.string()),
  outcome: v.picklist(OUTCOMES),
  score: amount,
  rolls,
  answers: v.array(answerSchema),
  counts: recordOf(amount),
});

const result = v.object({
  id,
  game: id,
  endedAt: timeSchema,
  playedMs: duration,
  ending: v.string(),
  variant: v.string(),
  title: v.optional(v.string()),
  seats: listOf(seat, 1, 100),
  matchId: v.optional(id),
  trail,
  task: v.optional(v.string()),
});

const save = v.object({
  profileId: id,
  game: id,
  matchId: id,
  revision: wholeNumber(),
  writer: v.string(),
  version: wholeNumber(),
  state: v.unknown(),
  playedMs: duration,
  savedAt: timeSchema,
  // The merge knows a result by it.
  endedAt: v.optional(v.never()),
  trail,
  task: v.optional(v.string()),
});

const deck = v.pipe(
  v.looseObject({
    id: key,
    updatedAt: timeSchema,
    trail,
    givenName: v.optional(v.pipe(v.string(), v.regex(/\S/))),
  }),
  v.forward(
    v.check((row) => checkNativeDeck(row).ok),
    ['questions'],
  ),
);

const task = v.pipe(
  v.object({
    id,
    setAt: timeSchema,
    tables: listOf(v.picklist(TIMES_TABLES), 0, TIMES_TABLES.length),
    deck: v.optional(v.object({ id: key, name: v.string() })),
    children: v.union([v.literal('everyone'), v.array(id)]),
    closedAt: v.optional(timeSchema),
  }),
  v.forward(
    v.check((row) => row.tables.length > 0 || row.deck !== undefined),
    ['tables'],
  ),
);

const score = v.pipe(
  v.object({
    id: key,
    name: v.string(),
    deck: v.string(),
    score: wholeNumber(),
    total: wholeNumber(1),
    playedAt: v.pipe(
      v.string(),
      v.check((date) => v.is(timeSchema, Date.parse(date))),
    ),
  }),
  v.forward(
    v.check((row) => row.score <= row.total),
    ['score'],
  ),
);

const SCHEMAS: Record<Section, v.GenericSchema> = {
  profiles: profile,
  saves: save,
  decks: deck,
  tasks: task,
  scores: score,
  setAside: v.object({ key }),
  images: v.object({ id, data: v.pipe(v.string(), v.regex(IMAGE_ADDRESS)) }),
  results: result,
};

/** The path of a row's first bad field, empty if it is no row at all, or undefined if it is sound. */
export function faultIn(section: Section, row: unknown): string | undefined {
  const { issues } = v.safeParse(SCHEMAS[section], row, { abortEarly: true });
  return issues && (v.getDotPath(issues[0]) ?? '');
}
