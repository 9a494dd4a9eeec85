import type { GameId } from '../../machines/shared/game.ts';
import { own } from '../lib/records.ts';
import type { AnyGame } from '../match/game.ts';

const GAMES = import.meta.glob<AnyGame>('../games/*/index.ts', { import: 'game' });

export function loadGame(id: GameId): Promise<AnyGame> {
  const load = own(GAMES, `../games/${id}/index.ts`);
  if (!load) throw new Error(`The tile "${id}" is not in a folder of that name with an index.ts`);
  return load();
}
