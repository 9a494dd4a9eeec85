import { isRecord } from '../lib/records.ts';
import type { Profile, Stamp } from './schema.ts';

// A restore merges a profile field by field, so each field has its own time of change.

export interface Field {
  /** Such as `['choices', game, 'rows']`. */
  path: string[];
  value: unknown;
}

/** Everything in a profile that someone chose, by the name that its stamp has. */
export function fieldsOf(profile: Profile): Map<string, Field> {
  const { name, avatar, age, readsAloud, language, fixedLevels, learning, hiddenGames, toysOnShow, choices } =
    profile;
  const under = (parent: string[], values: unknown): Field[] =>
    Object.entries(isRecord(values) ? values : {}).map(([key, value]) => ({ path: [...parent, key], value }));
  const fields = [
    ...under([], { name, avatar, age, readsAloud, language }).filter(({ value }) => value !== undefined),
    ...[
      ...under([], { fixedLevels, learning, hiddenGames, toysOnShow }),
      ...under(['choices'], choices),
    ].flatMap(({ path, value }) => under(path, value)),
  ];
  return new Map(fields.map((field) => [field.path.join('/'), field]));
}

/** A field that has a stamp and no value was cleared on purpose. One with neither has never been chosen. */
export function stampsOf(profile: Profile): Map<string, Stamp> {
  const estimate: Stamp = { at: profile.updatedAt, isEstimate: true };
  return new Map([
    ...[...fieldsOf(profile).keys()].map((name) => [name, estimate] as const),
    ...Object.entries(profile.changed ?? {}),
  ]);
}

/** The profile after a change, with each field that it altered stamped. */
export function edited(profile: Profile, change: Partial<Profile>, now: number): Profile {
  const after = { ...profile, ...change };
  const [oldFields, newFields] = [fieldsOf(profile), fieldsOf(after)];
  const stamps = stampsOf(profile);
  for (const name of new Set([...oldFields.keys(), ...newFields.keys()])) {
    if (JSON.stringify(oldFields.get(name)) === JSON.stringify(newFields.get(name))) continue;
    // Later than the value that it replaces, even if the clock is behind.
    const at = Math.max(now, (stamps.get(name)?.at ?? 0) + 1);
    stamps.set(name, { at });
    after.updatedAt = Math.max(after.updatedAt, at);
  }
  return { ...after, changed: Object.fromEntries(stamps) };
}
