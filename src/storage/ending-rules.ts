import { own } from '../lib/records.ts';
import type { EndingRules, GameRules, Result } from './schema.ts';

/** A game that this version does not know, which a backup may bring, has no special rules. */
export function endingRules({ game, ending, isChallenge }: Result, games: GameRules[]): EndingRules {
  if (isChallenge) return { setsNoBest: true };
  return own(games.find(({ id }) => id === game)?.endings ?? {}, ending) ?? {};
}
