import type { GameId } from '../../machines/shared/game.ts';
import { playerKey, type Save } from './schema.ts';

// A restore may leave a player with several unfinished matches of one game. One is in `saves`, and the others wait
// in `setAside`.

export const waitingPrefix = (profileId: string, game: GameId): string =>
  `${playerKey(profileId, game)}/waiting-`;

/** Two copies of a match that went two ways differ in their last sitting. */
export function waitingKey({ profileId, game, matchId, trail }: Save): string {
  return waitingPrefix(profileId, game) + [matchId, trail?.at(-1)?.[0]].filter(Boolean).join('-');
}
