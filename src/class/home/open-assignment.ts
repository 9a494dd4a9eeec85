import type { GameId } from '../../../machines/shared/game.ts';
import type { AnyGame } from '../../match/game.ts';
import { startMatch } from '../../match/start-match.ts';
import type { GameTile } from '../../match/tile.ts';
import { read } from '../../storage/database.ts';
import { recoverUnsavedMove } from '../../storage/saves.ts';
import { listUnfinished } from '../../storage/unfinished.ts';
import { bringForward } from '../../storage/waiting-saves.ts';
import type { Assignment } from '../assignments.ts';

/** What the shell knows of the games. */
export interface GameShelf {
  tiles: GameTile[];
  loadGame: (id: GameId) => Promise<AnyGame>;
}

/** Goes on with the match that was begun for it, or else deals one. Once aborted, it takes the child nowhere. */
export async function openAssignment(
  assignment: Assignment,
  { tiles, loadGame }: GameShelf,
  signal: AbortSignal,
): Promise<void> {
  const { child, key, game } = assignment;
  const { id } = game.tile;
  await recoverUnsavedMove(child.id, id);
  const unfinished = await read((tables) => listUnfinished(tables, child.id));
  const begun = unfinished.find((one) => one.game === id && one.save.task === key);
  if (begun) {
    if (begun.store === 'setAside') await bringForward(child.id, begun);
    if (!signal.aborted) location.hash = `#/${id}`;
    return;
  }
  const [loaded, round] = await Promise.all([loadGame(id), game.round(assignment, tiles)]);
  if (!signal.aborted) await startMatch({ ...round, game: loaded, player: child, notes: { task: key } });
}
