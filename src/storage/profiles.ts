import { watchStores } from './changes.ts';
import { read, storageHealth, write } from './database.ts';
import { chosenLanguage } from '../i18n/language.ts';
import { observable } from '../lib/observable.ts';
import { lastKnownProfiles } from './overlay.ts';
import { askToKeepStorage } from './persistence.ts';
import { edited } from './profile-fields.ts';
import { newId, type Profile } from './schema.ts';
import { changeSettings, settings } from './settings.ts';
import { listRows } from './tables.ts';

/** Everyone on this device, oldest first, or from A to Z if they are many; null until they are read. */
export const profiles = observable<Profile[] | null>(null);

/** A class or a large family. Five tiles and the one that adds a player are as many as a phone shows well. */
export const areMany = (everyone: Profile[]): boolean => everyone.length > 5;

/** The device has had players, and the database will not say who. `profiles` stays null meanwhile. */
export const areProfilesUnread = observable(false);

/** Who is playing. The first player stands in for one who has been deleted. */
export function currentPlayer(): Profile | undefined {
  const everyone = profiles.get();
  return everyone?.find(({ id }) => id === settings.get().playerId) ?? everyone?.[0];
}

let expectsProfiles = false;

export async function refreshProfiles(): Promise<void> {
  const stored = await read((tables) => listRows(tables, 'profiles'));
  expectsProfiles &&= stored.length === 0 && storageHealth.get() !== 'working';
  areProfilesUnread.set(expectsProfiles);
  if (expectsProfiles) return;
  lastKnownProfiles.clear();
  for (const profile of stored) lastKnownProfiles.set(profile.id, profile);
  profiles.set(
    stored.sort((a, b) => (areMany(stored) ? a.name.localeCompare(b.name) : a.createdAt - b.createdAt)),
  );
}

export function loadProfiles(hasHadPlayers: boolean): Promise<void> {
  expectsProfiles = hasHadPlayers;
  watchStores(['profiles'], () => void refreshProfiles());
  storageHealth.watch((health) => void (health === 'working' && refreshProfiles()));
  return refreshProfiles();
}

export const blankProfile = (id: string): Profile => ({
  id,
  name: '',
  avatar: '',
  createdAt: Date.now(),
  updatedAt: 0,
  choices: {},
  fixedLevels: {},
});

/** Goes on with whoever is in memory, as on a first visit if there is nobody. */
export function stopExpectingProfiles(): Promise<void> {
  expectsProfiles = false;
  return refreshProfiles();
}

/** What a player's form asks. */
export type ProfileDetails = Pick<Profile, 'name' | 'avatar' | 'age'>;

/** A new player starts in the language of whoever adds them. */
export function newProfile(details: ProfileDetails, now: number, createdAt = now): Profile {
  const language = chosenLanguage.get();
  return edited({ ...blankProfile(newId()), createdAt }, { ...details, ...(language && { language }) }, now);
}

/** Adds a player and makes them the current one. */
export async function addProfile(details: ProfileDetails): Promise<Profile> {
  const profile = newProfile(details, Date.now());
  await write(async (tables) => tables.put('profiles', profile.id, profile));
  await refreshProfiles();
  changeSettings({ playerId: profile.id });
  void askToKeepStorage();
  return profile;
}

export type ProfileChange = (profile: Profile) => Partial<Profile>;

/** In one transaction. */
export async function changeProfiles(ids: string[], change: ProfileChange): Promise<void> {
  const now = Date.now();
  const written = write(async (tables) => {
    for (const id of ids) {
      const profile = await tables.get('profiles', id);
      if (profile) tables.put('profiles', id, edited(profile, change(profile), now));
    }
  });
  // Next in turn, so that a game which is opened meanwhile sees the change in `profiles`.
  await Promise.all([written, refreshProfiles()]);
}

export const changeProfile = (id: string, change: ProfileChange): Promise<void> =>
  changeProfiles([id], change);
