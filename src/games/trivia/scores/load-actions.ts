// Most rounds never touch a scores file, so the code that reads and writes one loads on demand.

export type FileActions = typeof import('./actions.ts');

export const loadFileActions = (): Promise<FileActions> => import('./actions.ts');
