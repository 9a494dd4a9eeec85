import { QUIZ_LEVELS } from '../../../machines/shared/deck.ts';
import type { GameTask } from '../../class/game-task.ts';
import { questionsFrom } from './task-length.ts';

export const task: GameTask = {
  part: 'deck',
  questionsFrom,
  hardestFor: ({ fixedLevels, age }) =>
    QUIZ_LEVELS.find((level) => String(level) === fixedLevels.trivia) ?? (age === 'under-5' ? 2 : undefined),
  round: async (brief) => (await import('./plan-task.ts')).planTask(brief),
};
