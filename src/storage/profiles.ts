import { watchStores } from './changes.ts';
import { read, write } from './database.ts';
import { observable } from '../lib/observable.ts';
import { lastKnownProfiles } from './overlay.ts';
import { askToKeepStorage } from './persistence.ts';
import { edited } from './profile-fields.ts';
import { newId, type Profile } from './schema.ts';
import { changeSettings } from './settings.ts';
import { listRows } from './tables.ts';

/** Everyone on this device, oldest first; null until they are read. */
export const profiles = observable<Profile[] | null>(null);

export async function refreshProfiles(): Promise<void> {
  const stored = await read((tables) => listRows(tables, 'profiles'));
  lastKnownProfiles.clear();
  for (const profile of stored) lastKnownProfiles.set(profile.id, profile);
  profiles.set(stored.sort((a, b) => a.createdAt - b.createdAt));
}

export function loadProfiles(): Promise<void> {
  watchStores(['profiles'], () => void refreshProfiles());
  return refreshProfiles();
}

/** Adds a player and makes them the current one. */
export async function addProfile(name: string, avatar: string): Promise<Profile> {
  const now = Date.now();
  const blank = {
    id: newId(),
    name: '',
    avatar: '',
    createdAt: now,
    updatedAt: 0,
    choices: {},
    fixedLevels: {},
  };
  const profile = edited(blank, { name, avatar }, now);
  await write(async (tables) => tables.put('profiles', profile.id, profile));
  await refreshProfiles();
  changeSettings({ playerId: profile.id });
  void askToKeepStorage();
  return profile;
}

export function changeProfile(id: string, change: (profile: Profile) => Partial<Profile>): Promise<void> {
  const now = Date.now();
  return write(async (tables) => {
    const profile = await tables.get('profiles', id);
    if (profile) tables.put('profiles', id, edited(profile, change(profile), now));
  });
}
