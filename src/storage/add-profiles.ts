import { write } from './database.ts';
import { askToKeepStorage } from './persistence.ts';
import { newProfile, refreshProfiles, type ProfileDetails } from './profiles.ts';

// Not in profiles.ts, which home downloads.

/** Adds them all or none, in this order. Whoever is playing goes on playing. */
export async function addProfiles(list: ProfileDetails[]): Promise<void> {
  const now = Date.now();
  const added = list.map((details, place) => newProfile(details, now, now + place));
  await write(async (tables) => added.forEach((profile) => tables.put('profiles', profile.id, profile)));
  await refreshProfiles();
  void askToKeepStorage();
}
