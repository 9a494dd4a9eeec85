import type { GameId } from '../../machines/shared/game.ts';
import { own } from '../lib/records.ts';
import { sumTimesRight } from '../progress/growth.ts';
import type { Profile, Totals } from '../storage/schema.ts';
import type { Tables } from '../storage/tables.ts';
import { emptyTotals, readTotals } from '../storage/totals.ts';
import { useStored } from '../storage/useStored.ts';
import type { GameToy } from './toy.ts';

// Nothing stores which toys a child has. They follow from the totals, and so from the results.

export type TotalsByGame = Map<GameId, Totals>;

/** How one child stands with one toy. */
export interface Standing {
  toy: GameToy;
  reached: number;
  isEarned: boolean;
}

export async function readTotalsByGame(
  tables: Tables,
  profileId: string,
  toys: GameToy[],
): Promise<TotalsByGame> {
  const games = [...new Set(toys.map(({ game }) => game.id))];
  return new Map(
    await Promise.all(games.map(async (id) => [id, await readTotals(tables, profileId, id)] as const)),
  );
}

function standingsOf(toys: GameToy[], totals: TotalsByGame): Standing[] {
  const timesRight = sumTimesRight([...totals.values()]);
  return toys.map((toy) => {
    const reached = toy.goal.reached(totals.get(toy.game.id) ?? emptyTotals(), timesRight);
    return { toy, reached, isEarned: reached >= toy.goal.needed };
  });
}

export function earnedBy(toys: GameToy[], totals: TotalsByGame): GameToy[] {
  return standingsOf(toys, totals).flatMap(({ toy, isEarned }) => (isEarned ? toy : []));
}

export function useStandings(profileId: string, toys: GameToy[]): Standing[] | undefined {
  return useStored(
    ['totals'],
    async (tables) => standingsOf(toys, await readTotalsByGame(tables, profileId, toys)),
    [profileId],
  );
}

/** A toy stands on the shelves until the child puts it away. */
export function isOnShow({ toysOnShow }: Pick<Profile, 'toysOnShow'>, { id }: GameToy): boolean {
  return own(Object(toysOnShow), id) !== false;
}
