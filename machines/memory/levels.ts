export const LEVELS = ['easy', 'medium', 'hard', 'insane'] as const;
export type Level = (typeof LEVELS)[number];

export const PAIRS: Record<Level, number> = { easy: 4, medium: 6, hard: 8, insane: 12 };

export const MAX_STARS = 5;
