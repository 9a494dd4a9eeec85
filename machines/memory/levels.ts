export const LEVELS = ['tiny', 'small', 'easy', 'medium', 'hard', 'insane'] as const;
export type Level = (typeof LEVELS)[number];

export const PAIRS: Record<Level, number> = { tiny: 2, small: 3, easy: 4, medium: 6, hard: 8, insane: 12 };

export const MAX_STARS = 5;
