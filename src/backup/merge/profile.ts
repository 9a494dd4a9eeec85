import { fieldsOf, stampsOf, type Field } from '../../storage/profile-fields.ts';
import type { Profile, Stamp } from '../../storage/schema.ts';
import { assemble } from '../fields.ts';
import { best, bestOfEach } from './choose.ts';

const OPTIONAL_GROUPS = ['learning', 'hiddenGames', 'toysOnShow'] as const;

/** What one copy says about one field. No `field` means that it was cleared. */
interface Claim {
  name: string;
  field: Field | undefined;
  stamp: Stamp;
  /** The release that kept no stamps may have edited the copy since. Then this is when; otherwise it is 0. */
  unstampedEditAt: number;
}

function claimsOf(copy: Profile): Claim[] {
  const fields = fieldsOf(copy);
  const stamps = [...stampsOf(copy)];
  const unstampedEditAt = stamps.every(([, { at }]) => at < copy.updatedAt) ? copy.updatedAt : 0;
  return stamps.map(([name, stamp]) => ({ name, field: fields.get(name), stamp, unstampedEditAt }));
}

/** Each field takes its latest change. A known time beats an estimate, which any tap of a chip may have raised. */
function mergeFields(copies: Profile[]): Partial<Profile> {
  const winners = bestOfEach(
    copies.flatMap(claimsOf),
    ({ name }) => name,
    // A release that does not know a field may pass on its stamp and drop its value, so a value wins a tie.
    ({ stamp, unstampedEditAt, field }) => [
      Number(!stamp.isEstimate),
      stamp.at,
      unstampedEditAt,
      Number(!!field),
    ],
  ).sort((a, b) => (a.name < b.name ? -1 : 1));
  return {
    choices: {},
    fixedLevels: {},
    ...Object.fromEntries(
      OPTIONAL_GROUPS.filter((group) => copies.some((copy) => group in copy)).map((group) => [group, {}]),
    ),
    ...assemble(winners.flatMap(({ field }) => field ?? [])),
    changed: Object.fromEntries(winners.map(({ name, stamp }) => [name, stamp])),
  };
}

/** One child's copies, under all these ids. The oldest gives its id, so that every device ends with the same one. */
export function mergeProfile(copies: Profile[], ids: string[]): Profile {
  const { id, createdAt } = best(
    copies.map((copy) => ({ id: copy.id, createdAt: copy.createdAt })),
    (copy) => [-copy.createdAt],
  );
  const aliases = ids.filter((other) => other !== id);
  const edits = bestOfEach(
    copies.map(({ aliases: _, ...copy }) => ({ ...copy, id, createdAt })),
    (edit) => JSON.stringify(edit),
  );
  // It gives any field that this version does not know, but none that another copy may have cleared.
  const latest = best(edits, (edit) => [edit.updatedAt]);
  const { age: _, readsAloud: __, language: ___, ...base } = latest;
  return {
    ...(edits.length > 1 ? { ...base, ...mergeFields(edits) } : latest),
    ...(aliases.length > 0 && { aliases }),
  };
}
