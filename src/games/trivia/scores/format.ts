import * as v from 'valibot';
import { wholeNumber } from '../../../../machines/shared/save.ts';
import { decodeText } from '../../../quiz-files/decode.ts';
import { guessEncodings } from '../../../quiz-files/guess-encoding.ts';
import { MAX_FILE_BYTES } from '../../../quiz-files/limits.ts';
import type { Score } from '../../../storage/schema.ts';
import { LAST_TIME } from '../../../lib/dates.ts';
import { underPresentName } from './names.ts';

const VERSION = 1;

/** A score as its file holds it. The id is empty where the file gives none. */
export type ScoreRow = Omit<Score, 'profileId'>;

/** Why a file cannot be used. */
export type FileFault =
  'tooLarge' | 'empty' | 'damaged' | 'foreign' | 'backup' | 'newer' | 'unreadable' | 'notWritten';

/** The field that is wrong in a row, or the row as a whole. */
type RowFault = Exclude<keyof ScoreRow, 'id'> | 'row';

export interface ScoresFile {
  rows: ScoreRow[];
  /** Rows that are not scores: each one's place in the file, from 1, and what is wrong with it. */
  leftOut: { place: number; fault: RowFault }[];
  /** The JSON as it was found, so that adding to the file loses nothing that is in it. */
  json: { scores: unknown[] };
}

export const BLANK: ScoresFile = { rows: [], leftOut: [], json: { scores: [] } };

/** Counted in milliseconds this is 1973, so a smaller number counts seconds. */
const MOST_SECONDS = 1e11;

/** Only forms with one meaning: 01/02/2025 has two. */
function timeOf(written: string | number): number {
  if (typeof written === 'number') return written < MOST_SECONDS ? written * 1000 : written;
  const [, day, clock] = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d.*))?$/i.exec(written.trim()) ?? [];
  // Engines differ over 30 February: some refuse it, and some make it March.
  if (!day || new Date(day).toJSON()?.slice(0, 10) !== day) return NaN;
  // Noon keeps a bare date on its day in nearly every time zone.
  return Date.parse(`${day}T${clock ?? '12:00Z'}`);
}

const scalar = v.union([v.string(), v.number()]);
const words = v.pipe(scalar, v.transform(String), v.trim());
const count = (least: number): v.GenericSchema<unknown, number> =>
  v.pipe(words, v.regex(/\d/), v.transform(Number), wholeNumber(least));

const rowSchema = v.pipe(
  v.object({
    id: v.fallback(words, ''),
    name: words,
    deck: words,
    score: count(0),
    total: count(1),
    playedAt: v.pipe(
      scalar,
      v.transform(timeOf),
      v.check((time) => time >= 0 && time <= LAST_TIME),
      v.transform((time) => new Date(time).toISOString()),
    ),
  }),
  v.forward(
    v.check(({ score, total }) => score <= total),
    ['score'],
  ),
);

function fromJson(json: unknown): ScoresFile | FileFault {
  const { version = VERSION, scores, profiles } = Object(json) as Record<string, unknown>;
  if (profiles) return 'backup';
  if (Number(version) > VERSION) return 'newer';
  if (Number(version) !== VERSION || !Array.isArray(scores)) return 'foreign';

  const file: ScoresFile = { rows: [], leftOut: [], json: { ...Object(json), scores } };
  scores.forEach((raw, index) => {
    const { success, output, issues } = v.safeParse(rowSchema, raw, { abortEarly: true });
    if (success) return file.rows.push(output);
    const fault = (issues[0].path?.[0].key ?? 'row') as RowFault;
    file.leftOut.push({ place: index + 1, fault });
  });
  return file;
}

/** A scores file, or the reason why it is not one. */
export async function readScoresFile(file: Blob): Promise<ScoresFile | FileFault> {
  if (file.size > MAX_FILE_BYTES) return 'tooLarge';
  const bytes = await file.arrayBuffer().then(
    (buffer) => new Uint8Array(buffer),
    () => undefined,
  );
  if (!bytes) return 'unreadable';
  let source = '';
  try {
    source = decodeText(bytes, guessEncodings(bytes)[0]).trim();
    return source ? fromJson(JSON.parse(source)) : 'empty';
  } catch {
    return source.startsWith('{') ? 'damaged' : 'foreign';
  }
}

/** The file with the rounds of this device's players under their present names: the same object if they were. */
export function withNames(file: ScoresFile, scores: Score[]): ScoresFile {
  const playedHere = scores.filter(({ profileId }) => profileId !== null);
  const byId = new Map(playedHere.map((score) => [score.id, underPresentName(score)]));
  const renamed = file.json.scores.map((raw) => {
    const { success, output: row } = v.safeParse(rowSchema, raw);
    if (!success) return raw;
    const { name, playedAt } = byId.get(row.id) ?? row;
    return playedAt === row.playedAt && name.trim() !== row.name ? { ...Object(raw), name } : raw;
  });
  if (renamed.every((raw, index) => raw === file.json.scores[index])) return file;
  return { ...file, json: { ...file.json, scores: renamed } };
}

/** The text of a file with these scores added at its end, oldest first. */
export function withScores({ json }: ScoresFile, scores: Score[]): string {
  const added = scores
    .map(underPresentName)
    .map(({ id, name, deck, score, total, playedAt }) => ({ id, name, deck, score, total, playedAt }))
    .sort((a, b) => Date.parse(a.playedAt) - Date.parse(b.playedAt));
  return `${JSON.stringify({ version: VERSION, ...json, scores: [...json.scores, ...added] }, null, 2)}\n`;
}
