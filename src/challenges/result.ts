import * as v from 'valibot';
import type { Save } from '../storage/schema.ts';
import type { AnyChallenger, Rival } from './challenger.ts';

export interface ChallengeResult {
  standing: 'ahead' | 'level' | 'behind';
  /** Each score in words. */
  own: string;
  theirs: string;
}

/** Undefined unless the finished match is a challenge that came with a score to beat. */
export function challengeResult(
  challenger: AnyChallenger,
  { state, challenge }: Save,
): ChallengeResult | undefined {
  // A backup may hold anything here.
  const { success, output } = v.safeParse(challenger.rivalSchema, challenge?.rival);
  if (!success) return undefined;
  const rival = output as Rival;
  const score = challenger.scoreOf(state);
  const lead = (score - rival.score) * (challenger.fewerWins ? -1 : 1);
  return {
    standing: lead > 0 ? 'ahead' : lead < 0 ? 'behind' : 'level',
    own: challenger.scoreName(score),
    theirs: challenger.scoreName(rival.score),
  };
}
