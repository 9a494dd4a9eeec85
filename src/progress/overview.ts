import type { GameId } from '../../machines/shared/game.ts';
import { range, sum } from '../../machines/shared/list.ts';
import { OUTCOMES, type Outcome } from '../../machines/shared/summary.ts';
import { own, setOwn } from '../lib/records.ts';
import type { GameCard } from '../match/card.ts';
import type { Totals, VariantTotals } from '../storage/schema.ts';
import type { Tables } from '../storage/tables.ts';
import { countOf } from '../storage/totals.ts';
import { readAttempts, type Attempts } from './attempts.ts';
import { readTotalsAsOf } from './wrong-clock.ts';

/** A player's totals in the games on show. */
export interface Overview {
  games: Map<GameId, Totals>;
  /** First tries at multiplication facts, which count even if the game that asked them is now hidden. */
  attempts: Attempts;
}

export async function readOverview(
  tables: Tables,
  profileId: string,
  shown: GameCard[],
  allCards: GameCard[],
): Promise<Overview> {
  const now = Date.now();
  const totals = shown.map(async ({ id }) => [id, await readTotalsAsOf(tables, profileId, id, now)] as const);
  return {
    games: new Map(await Promise.all(totals)),
    attempts: await readAttempts(tables, profileId, 'facts', allCards, now),
  };
}

const ENDED = OUTCOMES.filter((outcome) => outcome !== 'abandoned');

/** By default, the games that were played to their end. */
export function countGames(totals: Totals[], outcomes: readonly Outcome[] = ENDED): number {
  return sum(totals.flatMap(({ tally }) => outcomes.map((outcome) => countOf(tally, outcome))));
}

export function facesIn(totals: Totals[]): number[] {
  return range(6).map((face) => sum(totals.map(({ faces }) => faces[face] ?? 0)));
}

/** How often each product of two dice came up. */
export function productsIn(totals: Totals[]): Totals['products'] {
  const merged: Totals['products'] = {};
  for (const [product, count] of totals.flatMap(({ products }) => Object.entries(products))) {
    setOwn(merged, product, (own(merged, product) ?? 0) + count);
  }
  return merged;
}

export type Variant = VariantTotals & { id: string };

/** The latest played first. */
export function variantsIn(totals: Totals | undefined): Variant[] {
  return Object.entries(totals?.variants ?? {})
    .map(([id, variant]) => ({ ...variant, id }))
    .sort((a, b) => b.lastPlayedAt - a.lastPlayedAt);
}

/** The decks from which questions have been answered, in a game that plays decks. */
export function decksIn(totals: Totals | undefined): Variant[] {
  return variantsIn(totals).filter(({ asked }) => asked > 0);
}
