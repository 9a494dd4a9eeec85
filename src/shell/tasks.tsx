import type { VNode } from 'preact';
import { TaskCards } from '../class/home/TaskCards.tsx';
import type { Profile } from '../storage/schema.ts';
import { loadGame } from './games.ts';
import { TASK_GAMES } from './task-games.ts';
import { TILES } from './tiles.ts';

export const HomeTasks = ({ player }: { player: Profile }): VNode => (
  <TaskCards player={player} games={TASK_GAMES} tiles={TILES} loadGame={loadGame} />
);
