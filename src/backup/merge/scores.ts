import { groupBy } from '../../lib/group-by.ts';
import { madeId, roundOf } from '../../storage/loaded-scores.ts';
import type { LoadedScore } from '../contents.ts';
import { best, bestOfEach } from './choose.ts';

/** Two scores files may give one id to different rounds. One keeps it, and the others are known by their facts. */
export function mergeScores(scores: LoadedScore[]): LoadedScore[] {
  const distinct = [...groupBy(scores, ({ id }) => id).values()].flatMap((copies) => {
    const rounds = bestOfEach(copies, roundOf);
    const keeper = best(rounds);
    return rounds.map((round) => (round === keeper ? round : { ...round, id: madeId(round) }));
  });
  return bestOfEach(distinct, ({ id }) => id);
}
