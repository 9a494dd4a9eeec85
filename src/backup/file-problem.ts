import type { Section } from './contents.ts';

/** Why a file cannot be restored. It is plain data, so that it can cross from the worker. */
export type FileProblem =
  | {
      kind:
        | 'empty'
        | 'foreign'
        | 'scoresFile'
        | 'deckFile'
        | 'parcelFile'
        | 'cut'
        | 'encoding'
        | 'newer'
        | 'unreadable'
        | 'tooLarge'
        | 'tooDeep';
    }
  | { kind: 'missing'; part: string }
  | { kind: 'badRow'; section: Section; number: number; field: string };

export class BadFileError extends Error {
  constructor(readonly problem: FileProblem) {
    super(problem.kind);
  }
}

export function problemBehind(error: unknown): FileProblem {
  return error instanceof BadFileError ? error.problem : { kind: 'unreadable' };
}
