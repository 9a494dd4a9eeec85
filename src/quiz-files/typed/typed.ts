import type { Drafts } from '../draft.ts';
import { readAiken } from '../formats/aiken.ts';
import { readOpenTriviaQa } from '../formats/open-trivia-qa.ts';
import { readPairs } from '../table/pairs.ts';

export function readTyped(content: string): Drafts | undefined {
  return readOpenTriviaQa(content) ?? readAiken(content) ?? readPairs(content);
}
