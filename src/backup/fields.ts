import { groupBy } from '../lib/group-by.ts';
import { fieldsOf, stampsOf, type Field } from '../storage/profile-fields.ts';
import type { Profile } from '../storage/schema.ts';

/** Puts fields back into the objects that their paths name. */
export function assemble(fields: Field[], depth = 0): Record<string, unknown> {
  const groups = groupBy(fields, ({ path }) => path[depth] ?? '');
  return Object.fromEntries(
    [...groups].map(([key, group]) => {
      const leaf = group.find(({ path }) => path.length === depth + 1);
      return [key, leaf ? leaf.value : assemble(group, depth + 1)];
    }),
  );
}

/** The names of the fields that two copies disagree on. */
export function differingFields(one: Profile, other: Profile): string[] {
  const [ours, theirs] = [fieldsOf(one), fieldsOf(other)];
  return [...new Set([...ours.keys(), ...theirs.keys()])].filter(
    (name) => JSON.stringify(ours.get(name)) !== JSON.stringify(theirs.get(name)),
  );
}

/** The profile with some of its fields, and their times, as another copy has them. */
export function withFieldsOf(other: Profile, isTaken: (name: string) => boolean, profile: Profile): Profile {
  const mix = <T>(entriesOf: (copy: Profile) => Map<string, T>): [string, T][] =>
    [
      ...[...entriesOf(profile)].filter(([name]) => !isTaken(name)),
      ...[...entriesOf(other)].filter(([name]) => isTaken(name)),
    ].sort(([a], [b]) => (a < b ? -1 : 1));
  const { age, readsAloud, language, learning, hiddenGames, toysOnShow, ...required } = profile;
  return {
    ...required,
    choices: {},
    fixedLevels: {},
    ...assemble(mix(fieldsOf).map(([, field]) => field)),
    changed: Object.fromEntries(mix(stampsOf)),
  };
}

/** What tells one child from another on any device. */
export function identityOf({
  id,
  createdAt,
  aliases,
}: Profile): Pick<Profile, 'id' | 'createdAt' | 'aliases'> {
  return { id, createdAt, ...(aliases && { aliases }) };
}
