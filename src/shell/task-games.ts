import type { GameTask, TaskGame } from '../class/game-task.ts';
import { own } from '../lib/records.ts';
import { TILES } from './tiles.ts';

const found = import.meta.glob<GameTask>('../games/*/task.ts', { eager: true, import: 'task' });

/** The games that play a part of a task. */
export const TASK_GAMES: TaskGame[] = TILES.flatMap((tile) => {
  const task = own(found, `../games/${tile.id}/task.ts`);
  return task ? { ...task, tile } : [];
});
