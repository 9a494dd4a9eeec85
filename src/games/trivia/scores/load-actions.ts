// Most rounds never touch a scores file, so the code that reads and writes one loads on demand.

type FileActions = typeof import('./actions.ts');

/** An action resolves to whatever went wrong. */
export type RunAction = (action: (actions: FileActions) => Promise<string | undefined>) => void;

export const loadFileActions = (): Promise<FileActions> => import('./actions.ts');
