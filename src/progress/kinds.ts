import type { GameCard } from '../match/card.ts';
import type { GameTile } from '../match/tile.ts';

// Which parts of Progress a game has, going by its card.

export function teachesFacts({ teaches }: GameTile): boolean {
  return teaches.includes('facts');
}

/** Its variants are decks. A revision game asks from decks too, but mixes them in one round. */
export function playsDecks({ teaches, isRevision }: GameTile): boolean {
  return teaches.includes('quiz') && !isRevision;
}

export function givesStars({ levels, mostStars }: GameCard): boolean {
  return levels !== undefined && mostStars !== undefined;
}
