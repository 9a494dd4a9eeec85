/** Why something that arrived is not a parcel. Each has a message in `problem-text.ts`. */
export type Problem =
  | 'cutLink'
  | 'cutFile'
  | 'damaged'
  | 'damagedFile'
  | 'foreignCode'
  | 'foreignLink'
  | 'foreignFile'
  | 'unknownCode'
  | 'bareLink'
  | 'mixedUp'
  | 'newer'
  | 'tooLarge'
  | 'tooLargeFile'
  | 'tooDeep'
  | 'backupFile'
  | 'deckFile'
  | 'scoresFile'
  | 'emptyFile'
  | 'unreadableFile';

export class ParcelError extends Error {
  constructor(readonly problem: Problem) {
    super(problem);
  }
}

/** Any other error is a bug, and is thrown on. */
export function problemBehind(error: unknown): Problem {
  if (error instanceof ParcelError) return error.problem;
  throw error;
}
