import { QUIZ_LEVELS } from '../../../machines/shared/deck.ts';
import type { GameTask } from '../../class/game-task.ts';
import { questionsFrom } from './task-length.ts';

export const task: GameTask = {
  part: 'deck',
  questionsFrom,
  hardestFor: ({ fixedLevels }) => QUIZ_LEVELS.find((level) => String(level) === fixedLevels.trivia),
  round: async (brief) => (await import('./plan-task.ts')).planTask(brief),
};
