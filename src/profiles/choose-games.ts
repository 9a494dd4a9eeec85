import type { GameId } from '../../machines/shared/game.ts';
import { isRecord, own } from '../lib/records.ts';
import { changeProfiles, profiles } from '../storage/profiles.ts';
import type { Profile } from '../storage/schema.ts';
import { changeSettings, settings } from '../storage/settings.ts';

const choicesOf = ({ hiddenGames }: Profile): Record<GameId, boolean> =>
  isRecord(hiddenGames) ? hiddenGames : {};

/** The change that hides a game from one child, or shows it to them. */
export function withGameHidden(profile: Profile, game: GameId, isHidden: boolean): Partial<Profile> {
  return { hiddenGames: { ...choicesOf(profile), [game]: isHidden } };
}

/** It holds for players who are added later too, and takes back any choice to the contrary for one child. */
export async function hideForEveryone(game: GameId, isHidden: boolean): Promise<void> {
  const others = settings.get().hiddenGames.filter((id) => id !== game);
  changeSettings({ hiddenGames: isHidden ? [...others, game] : others });
  const exceptions = (profiles.get() ?? []).filter((profile) => own(choicesOf(profile), game) === !isHidden);
  await changeProfiles(
    exceptions.map(({ id }) => id),
    (stored) => {
      const { [game]: _, ...hiddenGames } = choicesOf(stored);
      return { hiddenGames };
    },
  );
}
