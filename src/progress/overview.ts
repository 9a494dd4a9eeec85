import type { GameId } from '../../machines/shared/game.ts';
import { sum } from '../../machines/shared/list.ts';
import { OUTCOMES, type Outcome } from '../../machines/shared/summary.ts';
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

type Counted = { games?: GameId[]; outcomes?: readonly Outcome[] };

/** By default, those that were played to their end, in all the games on show. */
export function countGames(overview: Overview, only: Counted = {}): number {
  const { games = [...overview.games.keys()], outcomes = ENDED } = only;
  const totals = games.flatMap((id) => overview.games.get(id) ?? []);
  return sum(totals.flatMap(({ tally }) => outcomes.map((outcome) => countOf(tally, outcome))));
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

/** The share of these decks' questions that were answered right; undefined if none was asked. */
export function accuracyIn(decks: Variant[]): number | undefined {
  const asked = sum(decks.map((deck) => deck.asked));
  return asked > 0 ? sum(decks.map(({ right }) => right)) / asked : undefined;
}
