import { profiles } from '../../../storage/profiles.ts';
import type { Score } from '../../../storage/schema.ts';

/** A score keeps the name that its player had then. It is shown and saved under the one they have now. */
export function underPresentName(score: Score): Score {
  const player = profiles.get()?.find(({ id }) => id === score.profileId);
  return player ? { ...score, name: player.name } : score;
}
