import * as v from 'valibot';
import { LENGTHS } from '../../../machines/trivia/rules.ts';

export const choicesSchema = v.object({
  deckId: v.fallback(v.string(), ''),
  length: v.fallback(v.picklist(LENGTHS), 'short'),
});
