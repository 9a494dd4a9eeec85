import type { Result, Save, StoredDeck, Trail } from './schema.ts';

/** The one step of a row from before trails were kept. Two such rows can only be told apart by its number. */
export const UNTRACKED = '';

export function matchTrail({ trail, playedMs }: Save | Result): Trail {
  return trail ?? [[UNTRACKED, playedMs]];
}

export function deckTrail({ trail, updatedAt }: StoredDeck): Trail {
  return trail ?? [[UNTRACKED, updatedAt]];
}
