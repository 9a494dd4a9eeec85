import { FIRST_AVATARS } from '../../profiles/avatars.ts';
import { MORE_AVATARS } from '../../profiles/more-avatars.ts';
import { isSameName } from '../../profiles/name.ts';
import { edited } from '../../storage/profile-fields.ts';
import type { Profile } from '../../storage/schema.ts';

/** None that a toy unlocks. The first come first, so that a device with fewer avatars makes the same choice. */
const FREE_AVATARS = [...FIRST_AVATARS, ...MORE_AVATARS];

const looksLike = (one: Profile, other: Profile): boolean =>
  one.avatar === other.avatar && isSameName(one.name, other.name);

/**
 * Where a merge would leave two players with one name and avatar, the newer gets another avatar. A pair that one of
 * the `sides` had already is left as it was stored.
 */
export function withoutLookalikes(merged: Profile[], sides: Profile[][]): Profile[] {
  const wereAlike = (...pair: Profile[]): boolean =>
    sides.some((side) => {
      const [one, other] = pair.map(({ id }) => side.find((profile) => profile.id === id));
      return one && other && looksLike(one, other);
    });
  const older: Profile[] = [];
  for (const profile of [...merged].sort((a, b) => a.createdAt - b.createdAt || (a.id < b.id ? -1 : 1))) {
    const isFree = (avatar: string): boolean =>
      ![...merged, ...older].some((other) => looksLike({ ...profile, avatar }, other));
    const avatar =
      older.some((other) => looksLike(profile, other) && !wereAlike(profile, other)) &&
      FREE_AVATARS.find(isFree);
    // Stamped just after the avatar that it replaces, so that every device makes the same change.
    older.push(avatar ? edited(profile, { avatar }, 0) : profile);
  }
  return older;
}
