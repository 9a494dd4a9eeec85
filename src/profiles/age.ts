import type { Age, Profile } from '../storage/schema.ts';
import { settings } from '../storage/settings.ts';

/**
 * The change that gives a player this age, or none. An age sets where each game starts, so what the child chose at
 * another age gives way: otherwise a tile would start a three-year-old on a board that they once tapped by accident.
 */
export function withAge(profile: Profile, age: Age | undefined): Partial<Profile> {
  if (age === profile.age || age === undefined) return { age };
  if (age !== 'under-5' || !profile.hiddenGames) return { age, choices: {} };
  // A game that was only switched off and on again has not been added for a child under five.
  const kept = Object.entries(profile.hiddenGames).filter(
    ([game, isHidden]) => isHidden || settings.get().hiddenGames.includes(game),
  );
  return { age, choices: {}, hiddenGames: Object.fromEntries(kept) };
}
