import { blankProfile } from '../../storage/profiles.ts';
import type { Profile } from '../../storage/schema.ts';
import type { SentAs } from '../contents.ts';
import { identityOf, withFieldsOf } from '../fields.ts';

const WHO = ['name', 'avatar', 'age'];
const LIMITS = ['fixedLevels', 'hiddenGames', 'learning'];

/** As much of a profile as a parcel carries, or is believed on. What a child chose on a device stays there. */
export function sentProfile(profile: Profile, sentAs: SentAs): Profile {
  const parts = sentAs === 'class' ? [...WHO, ...LIMITS, 'language'] : WHO;
  const blank = { ...blankProfile(profile.id), ...identityOf(profile), updatedAt: profile.updatedAt };
  return withFieldsOf(profile, (name) => parts.includes(name.replace(/\/.*/, '')), blank);
}
