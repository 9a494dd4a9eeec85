import type { GameTask } from '../../class/game-task.ts';

export const task: GameTask = {
  part: 'tables',
  round: async (brief, tiles) => ({ plan: await (await import('./plan-task.ts')).planTask(brief, tiles) }),
};
