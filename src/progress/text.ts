import type { Outcome } from '../../machines/shared/summary.ts';
import { counted, formatNumber, isolated } from '../i18n/format.ts';

const outcomes: Record<Outcome, string> = {
  win: 'Won',
  loss: 'Lost',
  draw: 'Drew',
  completed: 'Finished',
  abandoned: 'Abandoned',
};

const levels: Record<string, string> = { easy: 'Easy', medium: 'Medium', hard: 'Hard', insane: 'Insane' };
const subjects: Record<string, string> = { facts: 'Times tables', quiz: 'Quiz questions' };
const grids: Record<string, string> = { solo: 'solo', versus: 'a grid each', shared: 'shared grid' };

export const text = {
  outcomes,
  nothingYet: 'Finish a game, and it will show up here.',
  ending: 'Ending',
  kind: 'Kind',
  total: 'Total',
  computer: 'The computer',
  guests: 'Guests',
  rivalOf: (name: string): string => `against ${isolated(name)}`,
  draws: (count: number): string => counted(count, 'draw'),
  abandoned: (count: number): string => `${counted(count, 'game')} abandoned`,
  lastThree: 'Last three games',
  solo: 'on your own',
  rolls: (count: number): string => counted(count, 'roll'),
  forfeits: (count: number): string => counted(count, 'forfeit'),
  turns: (count: number): string => counted(count, 'turn'),
  retry: 'second try',
  levels,
  subjects,
  grids,
  goal: (points: string): string => `First to ${points}`,

  withFriend: (level: string): string => `${level}, with a friend`,
  squares: (count: number): string => counted(count, 'square'),
  points: (count: number): string => counted(count, 'point'),
  coins: (count: number): string => counted(count, 'coin'),
  stars: (count: number): string => counted(count, 'star'),
  pairs: (count: number): string => counted(count, 'pair'),
  right: (count: number): string => `${formatNumber(count)} right`,
  outOf: (part: number, whole: number): string => `${formatNumber(part)} of ${formatNumber(whole)}`,
  rollChart: 'How often each face came up',
  face: 'Face',
  rolled: 'Rolled',
  fairShare: 'Fair share',
};
