import { own } from '../lib/records.ts';
import type { Profile } from '../storage/schema.ts';
import { settings } from '../storage/settings.ts';
import type { GameTile } from './tile.ts';

/**
 * A grown-up's choice for the child decides. Until there is one, their age does, with the list for the whole
 * device. The shell draws every screen again when any of these changes.
 */
export function isHiddenFor(
  player: Pick<Profile, 'age' | 'hiddenGames'> | undefined,
  { id, underFives }: Pick<GameTile, 'id' | 'underFives'>,
): boolean {
  const isUnderFive = player?.age === 'under-5';
  if (isUnderFive && underFives === 'never') return true;
  const chosen = own(Object(player?.hiddenGames), id);
  if (typeof chosen === 'boolean') return chosen;
  return settings.get().hiddenGames.includes(id) || (isUnderFive && !underFives);
}
